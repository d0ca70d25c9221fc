import QtQuick
import Livebank

// Whose hand it is and what it is worth. Of split hands, the one in play is framed and arrowed.
Item {
    id: label

    required property string title
    required property string name
    required property bool active
    required property bool beside
    required x
    required y
    required width
    readonly property real room: width - 24

    height: beside ? 52 : 26

    Rectangle {
        x: label.beside ? 8 : (label.width - width) / 2
        width: words.width + 20
        height: label.height
        radius: 13
        color: "#99000000"
        border.color: Theme.gold
        border.width: label.active ? 2 : 0

        Grid {
            id: words
            anchors.centerIn: parent
            columns: label.beside ? 1 : 2
            columnSpacing: label.name ? 8 : 0
            verticalItemAlignment: Grid.AlignVCenter

            Words {
                width: Math.max(0, Math.min(implicitWidth, label.room - (label.beside ? 0 : worth.width + 8)))
                text: (label.active ? "▶ " : "") + label.title
                size: 14
                fontSizeMode: Text.FixedSize
                color: label.active ? Theme.gold : "#d5dae3"
            }
            Words {
                id: worth
                visible: text !== ""
                width: Math.min(Math.ceil(measure.advanceWidth) + 1, label.room)
                text: label.name
                size: 18
                strong: true
            }
        }
    }

    TextMetrics {
        id: measure
        font: worth.font
        text: worth.text
    }
}
