pragma ComponentBehavior: Bound
import QtQuick

// A stake. Until the station has accepted it, it is faint and carries a question mark.
Item {
    id: stack

    required property string key
    required property real centre_x
    required property real centre_y
    required property int size
    required property list<string> colours
    required property string amount
    required property bool placed
    required property bool lost

    objectName: "stack " + key
    x: centre_x - width / 2
    y: centre_y - width / 2
    width: size
    height: width
    opacity: lost ? 0.3 : placed ? 1 : 0.6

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
        model: stack.colours.length

        Chip {
            required property int index

            y: -index * stack.width * 0.05
            width: stack.width
            color: stack.colours[index] ?? "black"
            label: index === stack.colours.length - 1 ? stack.amount + (stack.placed ? "" : "?") : ""
        }
    }
}
