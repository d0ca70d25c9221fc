pragma ComponentBehavior: Bound
import QtQuick

// A stake. Until the station has accepted it, it is faint and carries a question mark.
Item {
    id: stack

    required property var item

    objectName: "stack " + item.key
    x: item.x - width / 2
    y: item.y - width / 2
    width: item.size
    height: width
    opacity: item.lost ? 0.3 : item.placed ? 1 : 0.6

    Behavior on opacity {
        NumberAnimation {
            duration: 150
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: 4
        anchors.bottomMargin: -4
        radius: width / 2
        color: "#66000000"
    }

    Repeater {
        model: stack.item.colours.length

        Chip {
            required property int index

            y: -index * stack.width * 0.05
            width: stack.width
            color: stack.item.colours[index] ?? "black"
            label: index === stack.item.colours.length - 1 ? stack.item.amount + (stack.item.placed ? "" : "?") : ""
        }
    }
}
