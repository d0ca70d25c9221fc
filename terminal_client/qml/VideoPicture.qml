import QtQuick
import Livebank

// The camera's picture in a brass frame, or a cover that says why there is none. Its caption is along the top,
// where a camera has the dealer and not the cards.
Rectangle {
    id: picture

    required property VideoFeed feed
    required property int letters
    required property string caption
    required property string meter
    readonly property bool is_live: feed.source !== ""
    readonly property int strip: Math.round(letters * 1.4) + 2

    objectName: "video"
    color: is_live ? "black" : Theme.panel

    Image {
        objectName: "video picture"
        anchors.fill: parent
        visible: picture.is_live
        source: picture.feed.source
        cache: false
        fillMode: Image.PreserveAspectFit
        // It has a pixel for each of the screen's, except on the very largest, and smoothing is slow.
        smooth: picture.width * Theme.zoom(Window.width, Window.height) > 1920
    }

    Item {
        id: cover

        readonly property bool is_fault: !picture.feed.view.connecting

        anchors.fill: parent
        visible: !picture.is_live

        Drawing {
            readonly property string stroke_through: cover.is_fault ? "M10 3L42 38" : ""

            x: (parent.width - width) / 2
            y: Math.round(parent.height * 0.56 - height)
            width: height * 1.5
            height: Math.round(parent.height / 8) * 2
            picture: "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40"><g fill="none" stroke="${Theme.faint}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"><rect x="6" y="9" width="33" height="23" rx="4"/><path d="M39 17L54 10V31L39 24${stroke_through}"/></g></svg>`)
        }
        Words {
            objectName: "video cover"
            x: 12
            y: parent.height * 0.6
            width: parent.width - 24
            height: parent.height * 0.26
            text: picture.feed.view.cover
            size: picture.letters * 1.3
            strong: true
            color: cover.is_fault ? Theme.tone_colour("alert") : Theme.faint
        }
    }

    Rectangle {
        width: parent.width
        height: picture.strip
        color: "#b8000000"

        Words {
            x: badge.width + 8
            width: (picture.meter ? meter.x : parent.width) - x - 8
            height: parent.height
            text: picture.caption
            size: picture.letters
            strong: true
            horizontalAlignment: picture.meter ? Text.AlignLeft : Text.AlignRight
        }
        Words {
            id: meter
            objectName: "video meter"
            x: parent.width * 0.56
            width: parent.width * 0.44 - 8
            height: parent.height
            text: picture.meter
            size: picture.letters * 1.2
            strong: true
            color: Theme.gold
            horizontalAlignment: Text.AlignRight
            Accessible.name: picture.feed.view.sign.meter_title + " " + text
        }
    }

    Rectangle {
        id: badge
        visible: picture.is_live
        width: live.implicitWidth + picture.letters
        height: picture.strip
        color: "#d2231b"

        Words {
            id: live
            objectName: "video badge"
            anchors.centerIn: parent
            text: picture.feed.view.live_title
            size: picture.letters * 0.86
            fontSizeMode: Text.FixedSize
            strong: true
            color: "white"
        }
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: "#a8863a"
        border.width: 2
    }
}
