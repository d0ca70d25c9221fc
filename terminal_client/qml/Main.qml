pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A seat's screen.
Stage {
    id: root

    required property TerminalScreen terminal
    required property VideoFeed video
    readonly property ScreenView view: terminal.view

    Header {
        width: parent.width
        view: root.view.header
        status: root.view.status
        countdown: root.view.countdown
    }
    TouchButton {
        objectName: "menu"
        x: 1164
        y: 8
        width: 104
        height: 72
        title: root.view.header.menu_title
        onTouched: root.terminal.open_menu()
    }
    Table {
        enabled: !overlay.visible
        y: 76
        terminal: root.terminal
    }
    LiveVideo {
        enabled: !overlay.visible
        feed: root.video
        in_place: Qt.rect(980, 86, 288, 162)
        stage: Qt.rect(12, 88, 964, 500)
    }
    Grid {
        id: tabs
        x: 972
        y: 90
        columns: 2
        spacing: 8

        Repeater {
            model: root.view.tabs

            TouchButton {
                required property string key
                required property string name
                required detail
                required property bool urgent
                required property bool front

                objectName: "table " + key
                width: 144
                height: 60
                title: (front ? "▶ " : "") + name
                size: 17
                tint: urgent ? "#b4501a" : front ? "#2a5da8" : "#2b3547"
                onTouched: root.terminal.choose_table(key)
            }
        }
    }
    Dock {
        enabled: !overlay.visible
        y: 594
        width: parent.width
        height: 126
        terminal: root.terminal
    }
    Celebration {
        terminal: root.terminal
    }
    Overlay {
        id: overlay
        y: 86
        width: parent.width
        height: parent.height - y
        view: root.view.overlay
        onButtonPressed: key => root.terminal.press_button(key)
        onKeyTyped: key => root.terminal.type_key(key)
        onEscaped: root.terminal.close_menu()
    }
}
