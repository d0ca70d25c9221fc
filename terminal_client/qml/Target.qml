import QtQuick

// Whatever can be touched can also be reached with Tab, pressed with Space or Enter, and named by a screen reader.
MouseArea {
    id: target

    property string name

    signal touched

    anchors.fill: parent
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.onPressAction: touched()
    onClicked: touched()
    Keys.onSpacePressed: event => {
        if (!event.isAutoRepeat)
            touched();
    }
    Keys.onReturnPressed: event => {
        if (!event.isAutoRepeat)
            touched();
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -3
        visible: target.activeFocus
        radius: 14
        color: "transparent"
        border.color: "white"
        border.width: 3
    }
}
