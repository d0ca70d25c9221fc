import QtQuick
import Livebank

// One of a prompt's actions. A number key takes it too.
TouchButton {
    id: action

    required property string key
    required title
    required detail
    required effect
    required available
    required property string hint
    required property real place_x
    required property real place_width
    required property string number_key

    objectName: "action " + key
    x: place_x
    width: place_width
    height: 76
    size: detail ? 22 : 28

    Rectangle {
        visible: action.hint !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        y: -14
        width: Math.min(110, parent.width - 8)
        height: 20
        radius: 10
        color: Theme.ink

        Words {
            objectName: "hint " + action.key
            anchors.fill: parent
            text: action.hint
            size: 14
            strong: true
            color: Theme.night
        }
    }
    Shortcut {
        enabled: action.visible && action.enabled
        sequence: action.number_key
        autoRepeat: false
        onActivated: action.touched()
    }
}
