import QtQuick
import Livebank

// The top of a page: its icon and title, between its Back and Close buttons.
Item {
    id: bar

    required property OverlayView view

    signal buttonPressed(string key)

    width: 1020
    height: 74

    TouchButton {
        objectName: "overlay menu"
        visible: title !== ""
        x: 20
        y: 10
        width: 160
        height: 56
        title: bar.view.back_title
        icon: "back"
        size: 19
        onTouched: bar.buttonPressed("menu")
    }
    Icon {
        x: (bar.width - heading.contentWidth) / 2 - 46
        y: 21
        width: 34
        name: bar.view.icon
        colour: Theme.gold
    }
    Words {
        id: heading
        objectName: "overlay title"
        Accessible.role: Accessible.Heading
        Accessible.name: text
        x: 240
        width: 540
        height: bar.height
        text: bar.view.title
        size: 30
        strong: true
    }
    TouchButton {
        objectName: "overlay close"
        visible: title !== ""
        x: 840
        y: 10
        width: 160
        height: 56
        title: bar.view.close_title
        icon: "close"
        size: 19
        onTouched: bar.buttonPressed("close")
    }
    Rectangle {
        x: 20
        y: bar.height
        width: 980
        height: 1
        color: "#5c4b22"
    }
}
