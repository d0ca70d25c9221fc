import QtQuick
import Livebank

// The bank's big screen: the public cards, the countdown, recent results or the scoreboard, and the progressive.
Stage {
    id: root

    required property TerminalScreen terminal
    readonly property ScreenView view: terminal.view

    Header {
        width: parent.width
        view: root.view.header
        status: root.view.status
        countdown: root.view.countdown
    }
    Felt {
        id: felt
        x: 12
        y: 90
        height: root.view.table.scoreboard.shown ? root.view.table.felt.height : 590
        enabled: false
        terminal: root.terminal
    }
    Scoreboard {
        x: 12
        y: felt.y + felt.height + 6
        width: felt.width
        height: 684 - y
        view: root.view.table.scoreboard
    }
    SidePanel {
        visible: !root.view.table.scoreboard.shown
        x: 972
        y: 90
        width: 296
        height: 590
        view: root.view.table.panel
        pace: root.view.pace
    }
    Words {
        x: 12
        y: 684
        width: 1256
        height: 32
        text: root.view.notice
        size: 18
        color: Theme.faint
    }
    Figure {
        visible: root.view.header.meter !== ""
        x: 262
        y: 510
        width: 450
        centred: true
        title: root.view.header.meter_title
        amount: root.view.header.meter
        size: 72
        ink: Theme.gold
    }
}
