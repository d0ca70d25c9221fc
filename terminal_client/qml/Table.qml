import QtQuick
import Livebank

// All that is between the header and the dock.
Item {
    id: table

    required property TerminalScreen terminal
    readonly property TableView view: terminal.view.table
    readonly property string table_id: view.sign.table_id
    // Another table's cards and chips are already there, so they appear at rest.
    property bool arriving: false

    width: 1280
    height: 524
    onTable_idChanged: {
        arriving = true;
        Qt.callLater(() => arriving = false);
    }

    Felt {
        anchors.fill: parent
        terminal: table.terminal
        pace: table.arriving ? 0 : table.terminal.view.pace
    }
    LastHands {
        x: 492 - width / 2
        y: 16
        most_width: 930
        view: table.view.last_hands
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
