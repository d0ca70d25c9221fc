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
        anchors.fill: parent
        terminal: table.terminal
    }
    Sign {
        x: 980
        y: 10
        view: table.view.sign
    }
    SidePanel {
        visible: table.view.panel.shown
        x: 980
        y: 178
        width: 288
        height: 334
        view: table.view.panel
    }
}
