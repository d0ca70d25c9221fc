import QtQuick
import Livebank

// A stake, with its total on a tag. Until the station has accepted it, it is faint and carries a question mark.
// Winnings slide in beside it from the dealer's side, and what is lost slides away there.
Item {
    id: stack

    required property string key
    required property real centre_x
    required property real centre_y
    required property int size
    required property list<string> colours
    required property list<string> values
    required property string amount
    required property bool placed
    required property bool set_aside
    required property bool lost
    required property list<string> moved_colours
    required property list<string> moved_values
    property int pace: 1
    readonly property bool settled: moved_colours.length > 0
    readonly property bool small: size < 48
    readonly property var chips: [Array.from(colours), Array.from(values), small]
    readonly property var moved_chips: [Array.from(moved_colours), Array.from(moved_values), small || !lost]
    // Where winnings come to rest. The smallest chips have neighbours close by, so theirs are tucked in.
    readonly property real beside: lost ? 0 : size * (size < 40 ? 0.4 : 1.2)
    // Small chips lie under a line of words, which a tall pile of winnings must not reach.
    readonly property real lower: beside * (small ? 0.06 : -0.08)
    // How far the paying or the taking has got, from 0 to 1.
    property real progress: settled ? 1 : 0
    readonly property real to_dealer: lost ? progress : 1 - progress

    objectName: "stack " + key
    x: centre_x - width / 2
    y: centre_y - width / 2
    width: size
    height: width

    Behavior on progress {
        enabled: stack.pace > 0

        SequentialAnimation {
            PauseAnimation {
                duration: 250
            }
            NumberAnimation {
                duration: 550
                easing.type: Easing.InOutCubic
            }
        }
    }

    Painting {
        objectName: stack.lost ? "taken" : "paid"
        visible: stack.settled && !(stack.lost && stack.progress === 1)
        opacity: Math.min(1, 4 * (1 - stack.to_dealer))
        x: -stack.size / 2 + stack.beside + stack.to_dealer * (492 - stack.centre_x) * 0.6
        y: -stack.size / 2 + stack.lower + stack.to_dealer * (40 - stack.centre_y)
        width: 2 * stack.size
        height: width
        kind: "stack"
        details: stack.moved_chips
    }

    Painting {
        visible: stack.colours.length > 0
        anchors.centerIn: parent
        width: 2 * stack.size
        height: width
        opacity: stack.set_aside ? 0.45 : stack.placed ? 1 : 0.6
        kind: "stack"
        details: stack.chips
    }

    Rectangle {
        // A small chip that lies alone already says its amount.
        visible: stack.amount !== "" && !(stack.small && stack.placed && stack.colours.length === 1)
        x: (stack.width - width) / 2
        y: stack.height - (stack.small ? 10 : 9)
        width: total.implicitWidth + (stack.small ? 8 : 16)
        height: stack.small ? 16 : 22
        radius: height / 2
        color: stack.set_aside ? "#232b3b" : Theme.ink
        border.color: stack.set_aside ? Theme.faint : "#66000000"

        Words {
            id: total
            anchors.centerIn: parent
            text: stack.amount + (stack.placed ? "" : "?")
            size: stack.small ? 12 : stack.set_aside ? 13 : 16
            strong: true
            color: stack.set_aside ? Theme.ink : Theme.night
        }
    }
}
