import QtQuick

// Whatever can be touched can also be reached with Tab, pressed with Space or Enter, and named by a screen reader.
// Each target follows a finger of its own, so one that rests elsewhere blocks nothing.
Item {
    id: spot

    property string name
    readonly property alias pressed: finger.pressed

    signal touched

    anchors.fill: parent
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.onPressAction: touched()
    Keys.onSpacePressed: event => {
        if (!event.isAutoRepeat)
            touched();
    }
    Keys.onReturnPressed: event => {
        if (!event.isAutoRepeat)
            touched();
    }

    TapHandler {
        id: finger
        gesturePolicy: TapHandler.ReleaseWithinBounds
        // A finger that stays for longer, in seconds, was only resting. Lifting it does nothing.
        longPressThreshold: 2
        onTapped: spot.touched()
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        visible: spot.activeFocus
        radius: 14
        color: "transparent"
        border.color: "white"
        border.width: 3
    }
}
