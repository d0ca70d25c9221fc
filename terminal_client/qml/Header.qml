pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Where the player is, or a tab for each table; the line that says what is happening; and the menu's shortcuts.
Rectangle {
    id: bar

    required property TerminalScreen terminal
    readonly property HeaderView view: terminal.view.header
    readonly property SummonsView summons: terminal.view.summons

    component Line: Words {
        x: 16
        width: 244
        size: 13
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    width: 1280
    height: 76

    gradient: Gradient {
        GradientStop {
            position: 0
            color: "#1b2130"
        }
        GradientStop {
            position: 1
            color: Theme.night
        }
    }

    Item {
        visible: tabs.count === 0

        Line {
            y: 7
            height: 26
            text: bar.view.title
            size: 20
            strong: true
            color: Theme.gold
        }
        Line {
            y: 34
            text: bar.view.where
        }
        Line {
            y: 52
            text: bar.view.dealer
        }
    }

    ListView {
        id: tabs

        readonly property int pitch: count > 3 ? 136 : count > 2 ? 160 : 184

        x: 8
        y: 6
        // Part of a fifth tab shows that the row can be dragged.
        width: Math.min(count, 4.3) * pitch
        height: 64
        orientation: ListView.Horizontal
        interactive: count > 4
        clip: true
        cacheBuffer: count * pitch
        model: bar.terminal.view.tabs

        delegate: TableTab {
            required property int index

            width: tabs.pitch
            onFrontChanged: if (front)
                tabs.positionViewAtIndex(index, ListView.Contain)
            onTouched: bar.terminal.choose_table(key)
        }
    }

    StatusBanner {
        id: banner
        visible: !bar.summons.takes_status_line
        x: tabs.count ? tabs.x + tabs.width + 2 : 270
        y: 6
        width: shortcuts.x - 8 - x
        view: bar.terminal.view.status
    }
    TouchButton {
        objectName: "summons"
        anchors.fill: banner
        visible: bar.summons.takes_status_line
        title: bar.summons.text
        detail: bar.summons.invitation
        detail_size: 15
        tint: "#c2500f"
        onTouched: bar.terminal.choose_table(bar.summons.table)
    }

    Row {
        id: shortcuts
        x: 972
        y: 6
        spacing: 4

        Repeater {
            model: bar.view.shortcuts

            TouchButton {
                required property string key
                required title
                required icon
                required lit

                objectName: key
                width: 72
                height: 64
                onTouched: bar.terminal.open_menu(key)
            }
        }
    }
}
