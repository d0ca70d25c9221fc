pragma ComponentBehavior: Bound
import QtQuick

// What is printed on a felt where players back one of two hands: each side's total, the rules and the wagers' boxes.
Item {
    id: layout

    required property var terminal
    readonly property var values: terminal.values

    Repeater {
        model: layout.terminal.model("sides")

        SideTotal {}
    }

    Words {
        x: 20
        y: layout.values.printedY
        width: parent.width - 2 * x
        height: 22
        text: layout.values.printedLine
        size: parent.width / 66
        color: "#e6f3dc9a"
    }

    Repeater {
        model: layout.terminal.model("boxes")

        BetBox {
            open: layout.values.canBet
            onTouched: layout.terminal.touch("spot", item.key)
        }
    }
}
