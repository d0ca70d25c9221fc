import QtQuick
import Livebank

// A win, shown over the whole stage in proportion to its size. It takes no touches.
Item {
    id: celebration

    required property TerminalScreen terminal
    readonly property CelebrationView view: terminal.view.table.celebration
    readonly property string key: view.key

    objectName: "celebration"
    width: 1280
    height: 720
    visible: key !== "" && showing.running
    onKeyChanged: showing.restart()

    Timer {
        id: showing
        interval: 2500
    }

    Rectangle {
        x: 330
        y: 258
        width: 320
        height: 48
        radius: 24
        color: Theme.gold

        Words {
            anchors.fill: parent
            text: celebration.view.title + "  " + celebration.view.amount
            size: 26
            strong: true
            color: Theme.night
        }
    }
}
