pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A felt where players back one of two hands. Between rounds, its name and the last results take the cards' place.
Item {
    id: layout

    required property TerminalScreen terminal
    readonly property TwoSidesView view: terminal.view.table.felt.two_sides
    readonly property real middle_x: 494

    component Rules: Painting {
        x: 24
        y: 192
        width: 940
        height: 68
        kind: "rules"
    }

    visible: view.shown

    FeltLogo {
        opacity: layout.view.bare ? 1 : 0
        x: layout.middle_x - width / 2
        y: 24
        width: 640
        height: last.count ? 84 : 186
        view: layout.view.logo
    }

    // Both stay painted, so that a round's first card does not wait for one. The plates lie where the headline was.
    Rules {
        objectName: "printed rules"
        opacity: layout.view.bare ? 1 : 0
        details: [layout.view.headline, layout.view.other_rules]
        Accessible.role: Accessible.StaticText
        Accessible.name: layout.view.every_rule
    }
    Rules {
        opacity: layout.view.bare ? 0 : 1
        details: ["", layout.view.every_rule]
    }

    Words {
        visible: last.count > 0
        x: layout.middle_x - width / 2
        y: 114
        width: 600
        height: 26
        text: layout.view.last_round.title
        size: 18
        strong: true
    }
    Row {
        x: layout.middle_x - width / 2
        y: 146
        spacing: 60

        Repeater {
            id: last
            model: layout.view.last_round.rows

            SummaryRow {
                width: 220
                size: 17
            }
        }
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
