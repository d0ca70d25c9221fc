import QtQuick
import Livebank

// A window whose contents are laid out at 1280 by 720, and scaled to fit.
Window {
    id: root

    required property bool kiosk
    default property alias contents: stage.data

    width: 1280
    height: 720
    minimumWidth: 640
    minimumHeight: 360
    color: Theme.night
    title: "Livebank terminal"
    onClosing: close => close.accepted = !kiosk

    Item {
        id: stage
        anchors.centerIn: parent
        width: 1280
        height: 720
        scale: Theme.zoom(root.width, root.height)
    }
}
