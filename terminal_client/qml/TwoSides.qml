pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A felt where players back one of two hands. Between rounds, its name and the last results take the cards' place.
Item {
    id: layout

    required property TerminalScreen terminal
    readonly property TwoSidesView view: terminal.view.table.felt.two_sides
    readonly property real middle_x: 494

    visible: view.shown

    Item {
        visible: layout.view.name !== ""
        x: layout.middle_x
        y: last.count ? 76 : 116

        Words {
            id: name
            anchors.centerIn: parent
            text: layout.view.name
            size: 68
            strong: true
            font.letterSpacing: 14
            color: Theme.gold
            opacity: 0.9
        }
        Repeater {
            model: [-50, 48]

            Rectangle {
                required property int modelData

                x: -width / 2
                y: modelData
                width: name.width + 60
                height: 1.5
                color: "#88efc75e"
            }
        }
    }

    Words {
        visible: last.count > 0
        x: layout.middle_x - width / 2
        y: 134
        width: 600
        height: 26
        text: layout.view.last_round.title
        size: 18
        strong: true
    }
    Row {
        x: layout.middle_x - width / 2
        y: 166
        spacing: 40

        Repeater {
            id: last
            model: layout.view.last_round.rows

            SummaryRow {
                width: 240
                size: 17
            }
        }
    }

    Words {
        x: 24
        y: 234
        width: 940
        height: 18
        text: layout.view.printed
        size: 12
        color: "#e6f3dc9a"
    }

    Repeater {
        model: layout.view.totals

        SideTotal {}
    }

    Repeater {
        model: layout.view.boxes

        BetBox {
            open: layout.terminal.view.table.felt.can_bet
            onTouched: layout.terminal.bet(key)
        }
    }

    FeltScoreboard {
        anchors.fill: parent
        view: layout.view.scoreboard
    }
}
