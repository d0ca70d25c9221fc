import QtQuick
import Livebank

// A seat's screen, from the back to the front.
Stage {
    id: root

    required property TerminalScreen terminal
    required property VideoFeed video
    readonly property ScreenView view: terminal.view

    Item {
        anchors.fill: parent
        visible: !attract.visible

        Header {
            terminal: root.terminal
        }
        Table {
            enabled: !overlay.visible && !arranging.visible && !live_video.holds_the_stage
            y: 76
            terminal: root.terminal
        }
        LiveVideo {
            id: live_video
            enabled: !overlay.visible && !arranging.visible
            feed: root.video
            in_place: Qt.rect(980, 86, 288, 162)
            stage: Qt.rect(12, 88, 964, 500)
        }
        Arranging {
            id: arranging
            enabled: !overlay.visible
            x: 14
            y: 90
            view: root.view.arranging
            pace: root.view.pace
            onPicked: card => root.terminal.pick_card(card)
        }
        Dock {
            enabled: !overlay.visible
            y: 600
            terminal: root.terminal
        }
        Celebration {
            terminal: root.terminal
        }
        Overlay {
            id: overlay
            y: 76
            view: root.view.overlay
            onButtonPressed: key => root.terminal.press_button(key)
            onKeyTyped: key => root.terminal.type_key(key)
            onEscaped: root.terminal.close_menu()
        }
        SummonsFrame {
            view: root.view.summons
            pace: root.view.pace
        }
    }
    Attract {
        id: attract
        view: root.view.attract
        sign: root.view.table.sign
        onTouched: root.terminal.wake()
    }
    DeviceNews {
        view: root.view.devices
        has_page: overlay.visible
        is_attracting: attract.visible
    }
}
