import QtQuick
import "theme.js" as Theme

// One side's name and total, beside its cards. The winner's is framed, and says so.
Rectangle {
    id: side

    required property var item
    readonly property bool marked: item.verdict !== ""

    objectName: "side " + item.key
    x: item.x
    y: item.y
    width: item.width
    height: item.height
    radius: 10
    // Without cards it is only printing on the felt, so that nobody takes it for a place to bet.
    color: item.total === "" ? "#14000000" : item.beaten ? Qt.darker(item.colour, 2.2) : item.colour
    border.color: marked ? Theme.gold : "#55ffffff"
    border.width: marked ? 4 : 1
    Accessible.role: Accessible.StaticText
    Accessible.name: [item.title, item.total, item.note, item.verdict].filter(Boolean).join(" ")

    Words {
        x: 7
        y: parent.height * 0.05
        width: parent.width - 2 * x
        height: parent.height * 0.17
        text: side.item.title
        size: parent.height * 0.125
        strong: true
    }
    Words {
        y: parent.height * 0.22
        width: parent.width
        height: parent.height * 0.44
        text: side.item.total
        size: parent.height * 0.39
        strong: true
    }
    Words {
        x: 7
        y: parent.height * 0.66
        width: parent.width - 2 * x
        height: parent.height * 0.12
        text: side.item.note
        size: parent.height * 0.1
    }
    Rectangle {
        visible: side.marked
        y: parent.height - height
        width: parent.width
        height: parent.height * 0.2
        radius: 10
        color: Theme.gold

        Words {
            anchors.fill: parent
            anchors.leftMargin: 5
            anchors.rightMargin: 5
            text: side.item.verdict
            size: parent.height * 0.64
            strong: true
            color: Theme.night
        }
    }
}
