import QtQuick
import Livebank

// Across the top of the big screen: what is happening, and the time that is left as a number and as a bar.
Item {
    id: banner

    required property StatusView view
    required property CountdownView countdown
    readonly property bool has_detail: view.detail !== ""
    readonly property color ink: view.tone === "lit" ? Theme.gold : Theme.tone_colour(view.tone)
    readonly property color time_colour: countdown.urgent ? "#e5392f" : Theme.gold

    width: 1256
    height: 88

    Lozenge {
        anchors.fill: parent
        radius: 18
        fill: Theme.panel
        edge: banner.view.tone === "plain" ? "#66a8863a" : banner.ink
        thickness: 2
    }
    Words {
        objectName: "status"
        x: banner.countdown.running ? 150 : 24
        y: 1
        width: parent.width - 2 * x
        height: banner.has_detail ? 48 : 78
        text: banner.view.text
        size: banner.has_detail ? 40 : 58
        minimumPixelSize: 20
        strong: true
        color: banner.ink
    }
    Words {
        objectName: "detail"
        x: 150
        y: 46
        width: parent.width - 2 * x
        height: 32
        text: banner.view.detail
        size: 28
    }

    Item {
        anchors.fill: parent
        visible: banner.countdown.running

        Rectangle {
            x: 18
            y: 78
            width: 1090 * banner.countdown.fraction
            height: 7
            color: banner.time_colour
        }
        Lozenge {
            x: 1116
            width: 140
            height: 88
            radius: 18
            fill: banner.time_colour

            Words {
                objectName: "seconds"
                x: 8
                width: 124
                height: 88
                text: banner.countdown.seconds
                size: 72
                strong: true
                color: banner.countdown.urgent ? "white" : Theme.night
            }
        }
    }
}
