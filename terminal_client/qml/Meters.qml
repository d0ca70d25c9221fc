pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The foot of the screen: the seat's number, its meters, and the operator's notice.
Item {
    id: strip

    required property MetersView view
    required property string notice

    width: 1140
    height: 32

    Words {
        objectName: "seat"
        x: 12
        width: 84
        height: strip.view.round_number ? 18 : strip.height
        text: strip.view.seat
        size: strip.view.round_number ? 16 : 19
        strong: true
        color: Theme.gold
    }
    Words {
        x: 12
        y: 18
        width: 84
        height: 14
        text: strip.view.round_number
        size: 12
        minimumPixelSize: 8
        color: Theme.faint
    }
    Repeater {
        model: strip.view.meters

        Rectangle {
            id: meter

            required property string key
            required property string title
            required property string amount
            required property string tone
            required property int index

            x: 104 + index * 190
            width: 184
            height: strip.height - 1
            radius: 7
            color: "black"
            border.color: tone === "win" ? figure.color : "#5c4b22"

            Words {
                x: 8
                width: 60
                height: meter.height
                text: meter.title
                size: 12
                minimumPixelSize: 8
                color: Theme.faint
                wrapMode: Text.WordWrap
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignLeft
            }
            Words {
                id: figure
                objectName: meter.key
                Accessible.role: Accessible.StaticText
                Accessible.name: meter.title + " " + text
                x: 70
                width: 108
                height: meter.height
                text: meter.amount
                size: 22
                strong: true
                color: Theme.tone_colour(meter.tone)
                horizontalAlignment: Text.AlignRight
            }
        }
    }
    Words {
        id: aside
        objectName: "aside"
        visible: text !== ""
        x: 866
        width: strip.width - x
        height: visible ? (strip.notice ? 15 : strip.height) : 0
        text: strip.view.aside
        size: strip.notice ? 13 : 16
        strong: true
        color: Theme.gold
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        objectName: "notice"
        visible: text !== ""
        x: aside.x
        y: aside.height
        width: aside.width
        height: strip.height - y
        text: strip.notice
        size: 12
        minimumPixelSize: 7
        color: Theme.faint
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignLeft
    }
}
