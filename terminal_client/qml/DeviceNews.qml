pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// What has become of a note or a ticket, and a line for each device that is out of order. It takes no touches.
// It never covers a card, a bet or a live button: it lies on the table's sign, or else across a screen that is idle.
Rectangle {
    id: news

    required property DevicesView view
    required property bool has_page // a page of the menu is open, so the dock is idle
    required property bool is_attracting
    readonly property bool is_wide: has_page || is_attracting
    readonly property bool has_news: view.text !== ""
    // It hides whole lines of the sign, and never half of one.
    readonly property int least_height: is_wide ? 80 : has_news ? 162 : view.warnings.length > 1 ? 70 : 0

    component Line: Words {
        visible: text !== ""
        width: lines.width
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
    }

    visible: has_news || view.warnings.length > 0
    x: is_wide ? 130 : 980
    y: is_attracting ? 24 : has_page ? 604 : 86
    width: is_wide ? 1020 : 288
    height: Math.max(lines.height + 12, least_height)
    radius: 12
    color: view.tone === "alert" ? "#3a1d10" : "#05070b"
    border.color: Theme.tone_colour(view.tone)
    border.width: 2

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        x: news.is_wide ? 24 : 12
        width: news.is_wide ? 48 : 36
        name: news.view.icon
        colour: headline.color
    }
    Column {
        id: lines
        anchors.verticalCenter: parent.verticalCenter
        x: news.is_wide ? 84 : news.has_news ? 54 : 8
        width: news.width - x - (news.is_wide ? x : 8)
        spacing: 2

        Line {
            id: headline
            objectName: "device news"
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
            text: news.view.text
            size: news.is_wide ? 30 : text.length > 40 ? 19 : 24
            strong: true
            color: Theme.tone_colour(news.view.tone)
        }
        Line {
            objectName: "device detail"
            text: news.view.detail
            size: news.is_wide ? 20 : 15
        }
        Repeater {
            model: news.view.warnings

            Line {
                required property string modelData

                text: modelData
                size: news.is_wide ? 22 : 14
                strong: true
                color: headline.color
            }
        }
    }
}
