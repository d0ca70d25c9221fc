import QtQuick
import "theme.js" as Theme

// The bank's big screen: the public cards, the countdown, recent results and the progressive.
Stage {
    id: root

    Header {
        width: parent.width
        values: root.terminal.values
        countdown: root.terminal.countdown
    }
    Felt {
        x: 12
        y: 90
        height: 590
        enabled: false
        terminal: root.terminal
    }
    SidePanel {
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
