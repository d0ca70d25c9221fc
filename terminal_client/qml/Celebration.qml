pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A win, in proportion: a plaque on the cloth; then coins too; then the whole table; then the whole screen.
// Any touch puts it away. A control that is in sight takes that touch too, but one that is hidden does not.
Item {
    id: celebration

    required property TerminalScreen terminal
    readonly property CelebrationView view: terminal.view.table.celebration
    readonly property string key: view.key
    readonly property int tier: view.tier
    readonly property int pace: terminal.view.pace
    readonly property bool has_wheel: terminal.view.table.felt.grid.shown
    // The last key that was shown for each table, so that coming back to a table does not show it again.
    property var shown_keys: ({})
    property bool showing: false

    function put_away(): void {
        showing = false;
    }

    function begin(): void {
        showing = false;
        ending.stop();
        beginning.stop();
        const table = terminal.view.table.sign.table_id;
        if (key && shown_keys[table] !== key) {
            shown_keys[table] = key;
            beginning.start();
        }
    }

    objectName: "celebration"
    width: 1280
    height: 720
    onKeyChanged: begin()

    // One that will cover the felt lets the cards be seen first, even with reduced motion, and the wheel come to rest.
    Timer {
        id: beginning
        interval: celebration.tier < 3 ? 650 * celebration.pace : celebration.has_wheel ? 2200 : 1100
        onTriggered: {
            celebration.showing = true;
            ending.start();
        }
    }
    Timer {
        id: ending
        interval: [0, 2000, 3000, 4000, 8000][celebration.tier]
        onTriggered: celebration.put_away()
    }

    PointHandler {
        enabled: celebration.showing
        onActiveChanged: if (active)
            Qt.callLater(celebration.put_away)
    }

    Loader {
        active: celebration.showing
        // Its pictures are painted over several frames, with touches taken in between.
        asynchronous: true
        visible: status === Loader.Ready

        sourceComponent: WinShow {
            view: celebration.view
            pace: celebration.pace
            duration: ending.interval
            onTouched: {
                celebration.terminal.uncover();
                Qt.callLater(celebration.put_away);
            }
        }
    }
}
