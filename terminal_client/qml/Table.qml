import QtQuick
import Livebank

// All that is between the header and the dock.
Item {
    id: table

    required property TerminalScreen terminal
    readonly property TableView view: terminal.view.table

    width: 1280
    height: 524

    Felt {
        id: felt
        x: 12
        y: 14
        terminal: table.terminal
    }
    Scoreboard {
        x: 12
        y: felt.y + felt.height + 6
        width: felt.width
        height: 514 - y
        view: table.view.scoreboard
    }
    SidePanel {
        x: 972
        y: 82
        width: 296
        height: 432
        view: table.view.panel
        pace: table.terminal.view.pace
    }
}
