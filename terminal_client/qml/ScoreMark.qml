import QtQuick

// One mark of a scoreboard: a picture, and perhaps a letter over it.
Item {
    id: mark

    required property string picture
    required property string name
    required property string letter
    required property color ink
    property bool latest

    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: name

    Rectangle {
        anchors.fill: parent
        visible: mark.latest
        color: "#ffd968"
    }
    Drawing {
        anchors.fill: parent
        picture: mark.picture
    }
    Words {
        anchors.fill: parent
        visible: text !== ""
        text: mark.letter
        size: mark.width * 0.54
        strong: true
        color: mark.ink
        Accessible.ignored: true
    }
}
