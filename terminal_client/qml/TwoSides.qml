pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// What is printed on a felt where players back one of two hands: each side's total, the rules and the wagers' boxes.
Item {
    id: layout

    required property TerminalScreen terminal
    readonly property TwoSidesView view: terminal.view.table.felt.two_sides

    Repeater {
        model: layout.view.totals

        SideTotal {}
    }

    Words {
        visible: text !== ""
        x: 20
        y: layout.view.printed_y
        width: parent.width - 2 * x
        height: 22
        text: layout.view.printed
        size: parent.width / 66
        color: "#e6f3dc9a"
    }

    Repeater {
        model: layout.view.boxes

        BetBox {
            open: layout.terminal.view.table.felt.can_bet
            onTouched: layout.terminal.bet(key)
        }
    }
}
