import QtQuick
import Livebank

// The plate under one side's cards. From the middle of the table outwards: its total, its name and any verdict.
Lozenge {
    id: side

    required property string key
    required property string title
    required property color colour
    required property string total
    required property string note
    required property string verdict
    required property bool beaten
    required property bool on_the_right
    required x
    required y
    required width
    readonly property bool marked: verdict !== ""

    // The x of something that is this wide, and this far from the plate's inner end.
    function outwards(distance: real, wide: real): real {
        return on_the_right ? distance : width - distance - wide;
    }

    objectName: "side " + key
    height: 36
    radius: 18
    fill: beaten ? Qt.darker(colour, 2.2) : colour
    edge: marked ? Theme.gold : "#66ffffff"
    thickness: marked ? 3 : 1
    Accessible.role: Accessible.StaticText
    Accessible.name: [title, total, note, verdict].filter(Boolean).join(" ")

    Lozenge {
        x: side.outwards(-10, width)
        anchors.verticalCenter: parent.verticalCenter
        width: 56
        height: 42
        radius: 12
        fill: side.marked ? Theme.gold : Theme.night
        edge: side.marked ? "#fff3cf" : "#88ffffff"

        Words {
            anchors.fill: parent
            text: side.total
            size: 35
            strong: true
            color: side.marked ? Theme.night : Theme.ink
        }
    }
    Words {
        x: side.outwards(52, width)
        width: parent.width - 60 - (side.marked ? tag.width : 0)
        height: parent.height
        text: side.title
        size: 20
        strong: true
        font.letterSpacing: 1.5
    }
    Lozenge {
        id: tag
        visible: side.marked
        x: side.outwards(side.width - width, width)
        width: 84
        height: parent.height
        radius: side.radius
        fill: Theme.gold

        Words {
            anchors.fill: parent
            anchors.leftMargin: 8
            anchors.rightMargin: 8
            text: side.verdict
            size: 24
            strong: true
            color: Theme.night
        }
    }

    Lozenge {
        visible: side.note !== ""
        x: side.outwards(side.width + 14, width)
        y: -118
        width: 166
        height: 54
        radius: 10
        fill: "#66000000"
        edge: Theme.gold
        thickness: 2

        Words {
            anchors.fill: parent
            anchors.margins: 10
            text: side.note
            size: 26
            strong: true
            font.capitalization: Font.AllUppercase
            font.letterSpacing: 2
            color: Theme.gold
        }
    }
}
