import QtQuick
import Livebank

// Whose hand it is and what it is worth. Of split hands, the one in play is framed and arrowed.
// Its verdict is a ribbon above that, across the foot of the cards.
Item {
    id: label

    required property string title
    required property string name
    required property bool active
    required property string verdict
    required property string look
    required x
    required y
    required width
    property int pace: 1
    readonly property real room: width - 28

    height: name ? 29 : 24

    Rectangle {
        x: (label.width - width) / 2
        width: words.width + 24
        height: label.height
        radius: height / 2
        color: "#f00b0e14"
        border.color: label.active ? Theme.gold : "#77c9a94e"
        border.width: label.active ? 3 : 1

        Row {
            id: words
            anchors.centerIn: parent
            spacing: 8

            Words {
                width: Math.min(Math.ceil(title_measure.advanceWidth) + 2, label.room - worth.width - 8)
                height: label.height
                text: title_measure.text
                size: 14
                minimumPixelSize: 8
                color: label.active ? Theme.gold : "#d5dae3"
            }
            Words {
                id: worth
                visible: text !== ""
                width: Math.min(Math.ceil(name_measure.advanceWidth) + 2, label.room * 0.72)
                height: label.height
                text: label.name
                size: name_measure.font.pixelSize
                strong: true
            }
        }
    }

    Painting {
        id: ribbon
        objectName: "verdict"
        visible: label.verdict !== ""
        opacity: visible ? 1 : 0
        x: (label.width - width) / 2
        y: -42
        width: Math.min(label.width - 4, Math.max(132, Math.ceil(verdict_measure.advanceWidth) + 76))
        height: 42
        kind: "ribbon"
        details: [label.look || "plain"]

        // It waits for the card that decided it to land.
        Behavior on opacity {
            enabled: label.pace > 0

            NumberAnimation {
                duration: 600
                easing.type: Easing.InQuint
            }
        }

        Words {
            x: 18
            width: parent.width - 36
            height: 39
            text: label.verdict
            size: 24
            strong: true
            font.letterSpacing: 1.5
            color: label.look === "prize" ? Theme.night : "white"
        }
    }

    component Measure: TextMetrics {
        font.family: "Inter"
        font.weight: Font.Bold
    }

    Measure {
        id: title_measure
        font.pixelSize: 14
        text: (label.active ? "▶ " : "") + label.title
    }
    Measure {
        id: name_measure
        font.pixelSize: label.name.length > 9 ? 18 : 22
        text: label.name
    }
    Measure {
        id: verdict_measure
        font.pixelSize: 24
        text: label.verdict
    }
}
