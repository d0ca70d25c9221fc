pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Each wager's result and why, or else a paytable.
Rectangle {
    id: panel

    required property PanelView view
    property int pace: 1

    radius: 22
    color: Theme.panel
    border.color: Theme.rule

    Words {
        id: heading
        x: 16
        y: 8
        width: parent.width - 32
        height: 34
        text: panel.view.title
        size: 18
        strong: true
        color: Theme.gold
        horizontalAlignment: Text.AlignLeft
    }

    ListView {
        id: rows
        x: 16
        y: heading.y + heading.height
        width: parent.width - 32
        height: parent.height - y - (total.visible ? 58 : 12)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: panel.view.rows

        delegate: ResultRow {
            width: rows.width
            plainHeight: rows.count > 10 ? 26 : 36
        }
    }

    Rectangle {
        id: total
        visible: panel.view.net !== ""
        x: 10
        y: parent.height - 54
        width: parent.width - 20
        height: 44
        radius: 13
        color: Theme.night

        Words {
            x: 12
            height: parent.height
            text: panel.view.net_title
            color: Theme.faint
        }
        Words {
            anchors.fill: parent
            anchors.leftMargin: 80
            anchors.rightMargin: 12
            text: panel.view.net
            size: 22
            strong: true
            horizontalAlignment: Text.AlignRight
            color: Theme.tone_colour(panel.view.net_tone)
        }
    }
}
