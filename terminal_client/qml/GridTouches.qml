import QtQuick
import Livebank

// Takes every touch and key on a grid of wagers, since a chip can also go on an edge or a corner. Each finger bets
// where it is lifted, whatever the others are doing.
MultiPointTouchArea {
    id: area

    required property TerminalScreen terminal

    function follow(fingers: var, lifted: bool) {
        for (const finger of fingers)
            terminal.point(finger.x, finger.y, lifted);
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: terminal.view.header.title
    Keys.onLeftPressed: terminal.move_pointer(-1, 0)
    Keys.onRightPressed: terminal.move_pointer(1, 0)
    Keys.onUpPressed: terminal.move_pointer(0, -1)
    Keys.onDownPressed: terminal.move_pointer(0, 1)
    Keys.onSpacePressed: event => {
        if (!event.isAutoRepeat)
            terminal.bet_at_pointer();
    }
    Keys.onReturnPressed: event => {
        if (!event.isAutoRepeat)
            terminal.bet_at_pointer();
    }
    onPressed: fingers => follow(fingers, false)
    onUpdated: fingers => follow(fingers, false)
    onReleased: fingers => follow(fingers, true)
    onCanceled: terminal.point(-1, -1, false)

    Rectangle {
        anchors.fill: parent
        visible: area.activeFocus
        radius: 14
        color: "transparent"
        border.color: "white"
        border.width: 2
    }
}
