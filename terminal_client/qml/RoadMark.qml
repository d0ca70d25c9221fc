import QtQuick
import "theme.js" as Theme

// One mark on a road: a picture, and perhaps a letter over it.
Item {
    id: mark

    required property var item
    readonly property int pixels: Math.ceil(width * Theme.zoom(Window.width, Window.height))

    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: item.name

    Rectangle {
        anchors.fill: parent
        visible: !!mark.item.latest
        color: "#ffd968"
    }
    Image {
        anchors.fill: parent
        source: mark.item.picture
        sourceSize: Qt.size(mark.pixels, mark.pixels)
    }
    Words {
        anchors.fill: parent
        visible: text !== ""
        text: mark.item.letter
        size: mark.width * 0.54
        strong: true
        color: mark.item.ink
        Accessible.ignored: true
    }
}
