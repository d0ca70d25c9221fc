import QtQuick
import "theme.js" as Theme

// The bank's big screen: the public cards, the countdown, recent results or roads, and the progressive.
Stage {
    id: root

    Header {
        width: parent.width
        values: root.terminal.values
        countdown: root.terminal.countdown
    }
    Felt {
        id: felt
        x: 12
        y: 90
        height: root.terminal.values.roads ? root.terminal.values.feltHeight : 590
        enabled: false
        terminal: root.terminal
    }
    Scoreboard {
        x: 12
        y: felt.y + felt.height + 6
        width: felt.width
        height: 684 - y
        terminal: root.terminal
    }
    SidePanel {
        visible: !root.terminal.values.roads
        x: 972
        y: 90
        width: 296
        height: 590
        terminal: root.terminal
    }
    Words {
        x: 12
        y: 684
        width: 1256
        height: 32
        text: root.terminal.values.notice
        size: 18
        color: Theme.faint
    }
    Figure {
        visible: root.terminal.values.meter !== ""
        x: 262
        y: 510
        width: 450
        centred: true
        title: root.terminal.values.words.progressive
        amount: root.terminal.values.meter
        size: 72
        ink: Theme.gold
    }
}
