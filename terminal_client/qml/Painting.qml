import QtQuick
import Livebank

// Still artwork, painted once by `_qt/art` with a pixel for each of the screen's. Animate its scale, never its size.
Item {
    required property string kind
    property var details: []
    readonly property real zoom: Theme.zoom(Window.width, Window.height)
    readonly property string wanted: visible && width > 0 && height > 0 && Window.width > 0 ? JSON.stringify([kind, width, height, zoom, details]) : ""
    property alias smooth_scaling: image.smooth

    function paint(): void {
        if (wanted)
            image.source = "image://paintings/" + encodeURIComponent(wanted);
    }

    // Several properties often change together, and only the last of their pictures is needed.
    onWantedChanged: Qt.callLater(paint)
    Component.onCompleted: paint()

    Image {
        id: image
        anchors.fill: parent
    }
}
