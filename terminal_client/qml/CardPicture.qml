import QtQuick
import Livebank

// A card that lies still, away from the felt.
Image {
    required property string art
    readonly property real zoom: Theme.zoom(Window.width, Window.height)

    height: width * 1.4
    source: "image://cards/" + art
    sourceSize: Qt.size(width * zoom, height * zoom)
}
