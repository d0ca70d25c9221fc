import QtQuick
import Livebank

// Where the player is, the one line that says what is happening, and the countdown.
Item {
    id: header

    required property HeaderView view
    required property StatusView status
    required property CountdownView countdown

    Words {
        x: 20
        y: 10
        width: 270
        text: header.view.title
        size: 20
        strong: true
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        x: 20
        y: 39
        width: 270
        text: header.view.where
        size: 14
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    Words {
        x: 20
        y: 60
        width: 270
        text: header.view.dealer
        size: 14
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    Rectangle {
        id: banner
        x: 300
        y: 8
        width: 662
        height: 72
        radius: 16
        color: header.status.tone === "alert" ? "#3a2114" : Theme.panel
        border.color: header.status.tone === "plain" ? Theme.rule : line.color

        Column {
            x: 16
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -1

            Words {
                id: line
                objectName: "status"
                Accessible.role: Accessible.AlertMessage
                Accessible.name: text
                width: banner.width - (header.countdown.running ? 100 : 32)
                text: header.status.text
                size: 26
                strong: true
                color: Theme.tone_colour(header.status.tone)
                horizontalAlignment: Text.AlignLeft
            }
            Words {
                objectName: "detail"
                visible: text !== ""
                width: line.width
                text: header.status.detail
                size: 15
                horizontalAlignment: Text.AlignLeft
            }
        }

        Words {
            objectName: "countdown"
            visible: header.countdown.running
            x: parent.width - 80
            width: 70
            height: parent.height - 4
            text: header.countdown.seconds
            size: 40
            strong: true
            color: header.countdown.seconds <= 3 ? Theme.tone_colour("alert") : Theme.ink
        }

        Rectangle {
            visible: header.countdown.running
            x: 16
            y: parent.height - 7
            width: (parent.width - 32) * header.countdown.fraction
            height: 4
            radius: 2
            color: line.color
        }
    }

    Figure {
        x: 984
        y: 12
        width: 172
        visible: header.view.meter !== ""
        title: header.view.meter_title
        amount: header.view.meter
        size: 30
        ink: Theme.gold
    }
}
