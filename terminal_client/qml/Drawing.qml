import QtQuick
import Livebank

// An SVG picture, drawn once at the size that it has on the screen.
Image {
    required property string picture
    readonly property real zoom: Theme.zoom(Window.width, Window.height)

    source: picture
    sourceSize: Qt.size(Math.ceil(width * zoom), Math.ceil(height * zoom))
}
