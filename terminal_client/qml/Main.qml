pragma ComponentBehavior: Bound
import QtQuick

Stage {
    id: root

    Header {
        width: parent.width
        values: root.terminal.values
        countdown: root.terminal.countdown
    }
    TouchButton {
        objectName: "menu"
        x: 1164
        y: 8
        width: 104
        height: 72
        title: root.terminal.values.words.menu
        onTouched: root.terminal.touch("sheet", "menu")
    }
    Felt {
        id: felt
        enabled: !sheet.visible
        x: 12
        y: 90
        terminal: root.terminal
    }
    Scoreboard {
        x: 12
        y: felt.y + felt.height + 6
        width: felt.width
        height: 590 - y
        terminal: root.terminal
    }
    Grid {
        id: tabs
        x: 972
        y: 90
        columns: 2
        spacing: 8

        Repeater {
            model: root.terminal.model("tabs")

            TouchButton {
                required property var item

                objectName: "table " + item.key
                width: 144
                height: 60
                title: (item.front ? "▶ " : "") + item.title
                detail: item.detail
                size: 17
                tint: item.urgent ? "#b4501a" : item.front ? "#2a5da8" : "#2b3547"
                onTouched: root.terminal.touch("table", item.key)
            }
        }
    }
    SidePanel {
        x: 972
        y: tabs.height ? tabs.y + tabs.height + 8 : 90
        width: 296
        height: 590 - y
        terminal: root.terminal
    }
    Dock {
        enabled: !sheet.visible
        y: 594
        width: parent.width
        height: 126
        terminal: root.terminal
    }
    Sheet {
        id: sheet
        y: 86
        width: parent.width
        height: parent.height - y
        terminal: root.terminal
    }
}
