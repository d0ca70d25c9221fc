import QtQuick
import Livebank

// One side's name and total, beside its cards. The winner's is framed, and says so.
Rectangle {
    id: side

    required property string key
    required property string title
    required property color colour
    required property string total
    required property string note
    required property string verdict
    required property bool beaten
    required x
    required y
    required width
    required height
    readonly property bool marked: verdict !== ""

    objectName: "side " + key
    radius: 10
    // Without cards it is only printing on the felt, so that nobody takes it for a place to bet.
    color: total === "" ? "#14000000" : beaten ? Qt.darker(colour, 2.2) : colour
    border.color: marked ? Theme.gold : "#55ffffff"
    border.width: marked ? 4 : 1
    Accessible.role: Accessible.StaticText
    Accessible.name: [title, total, note, verdict].filter(Boolean).join(" ")

    Words {
        x: 7
        y: parent.height * 0.05
        width: parent.width - 2 * x
        height: parent.height * 0.17
        text: side.title
        size: parent.height * 0.125
        strong: true
    }
    Words {
        y: parent.height * 0.22
        width: parent.width
        height: parent.height * 0.44
        text: side.total
        size: parent.height * 0.39
        strong: true
    }
    Words {
        x: 7
        y: parent.height * 0.66
        width: parent.width - 2 * x
        height: parent.height * 0.12
        text: side.note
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
            text: side.verdict
            size: parent.height * 0.64
            strong: true
            color: Theme.night
        }
    }
}
