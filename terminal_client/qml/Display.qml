import QtQuick
import Livebank

// The bank's big screen. The cloth is at the left, over the table's trends; the sign and the lists are at the right.
Stage {
    id: root

    required property DisplayScreen terminal
    required property VideoFeed video
    readonly property RoomView view: terminal.view

    title: "Livebank big screen"
    // Nobody touches it, so its window may be smaller than a seat's.
    minimumWidth: 320
    minimumHeight: 180

    RoomBanner {
        x: 12
        y: 8
        view: root.view.banner
        countdown: root.view.countdown
    }
    RoomCloth {
        id: cloth
        x: 12
        y: 104
        view: root.view.cloth
    }
    Item {
        id: trends
        x: 12
        y: cloth.y + cloth.height + 8
        width: cloth.width
        height: 678 - y

        RoomOutcomes {
            anchors.fill: parent
            view: root.view.outcomes
        }
        RoomNumbers {
            anchors.fill: parent
            visible: root.view.has_numbers
            view: root.view.numbers
        }
        Scoreboard {
            width: 1256
            height: parent.height
            view: root.view.roads
        }
    }
    RoomSign {
        x: 884
        y: 106
        view: root.view.sign
        has_video: root.video.view.shown
    }
    LiveVideo {
        id: live_video
        feed: root.video
        in_place: Qt.rect(884, 106, 384, 216)
        stage: Qt.rect(4, 100, 1272, 582)
        letters: 28
        shows_meter: false
    }
    // The picture covers the sign, which is all that names the game once the cards are out.
    Rectangle {
        visible: root.video.view.shown && !live_video.enlarged
        x: 886
        y: 290
        width: 380
        height: 30
        color: "#d8000000"

        Words {
            objectName: "game under video"
            anchors.fill: parent
            text: root.view.sign.title
            size: 28
            strong: true
            color: Theme.gold
        }
    }
    Words {
        x: 20
        y: 680
        width: 920
        height: 38
        text: root.view.notice
        size: 28
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        x: 950
        y: 680
        width: 310
        height: 38
        text: root.view.round
        size: 28
        color: Theme.faint
        horizontalAlignment: Text.AlignRight
    }
}
