import QtQuick
import "theme.js" as Theme

// Whose hand it is and what it is worth. Of split hands, the one in play is framed and arrowed.
Item {
    id: label

    required property var item
    readonly property string title: (item.active ? "▶ " : "") + item.title
    readonly property real room: width - 24

    x: item.x
    y: item.y
    width: item.width
    height: item.beside ? 52 : 26

    Rectangle {
        x: label.item.beside ? 8 : (label.width - width) / 2
        width: words.width + 20
        height: label.height
        radius: 13
        color: "#99000000"
        border.color: Theme.gold
        border.width: label.item.active ? 2 : 0

        Grid {
            id: words
            anchors.centerIn: parent
            columns: label.item.beside ? 1 : 2
            columnSpacing: label.item.name ? 8 : 0
            verticalItemAlignment: Grid.AlignVCenter

            Words {
                width: Math.max(0, Math.min(implicitWidth, label.room - (label.item.beside ? 0 : name.width + 8)))
                text: label.title
                size: 14
                fontSizeMode: Text.FixedSize
                color: label.item.active ? Theme.gold : "#d5dae3"
            }
            Words {
                id: name
                visible: text !== ""
                width: Math.min(Math.ceil(measure.advanceWidth) + 1, label.room)
                text: label.item.name
                size: 18
                strong: true
            }
        }
    }

    TextMetrics {
        id: measure
        font: name.font
        text: name.text
    }
}
