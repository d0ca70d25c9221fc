import QtQuick
import Livebank

// The one line that always says what is happening.
Rectangle {
    id: banner

    required property StatusView view

    height: 64
    radius: 12
    color: view.tone === "alert" ? "#3a1d10" : "#05070b"
    border.color: view.tone === "plain" ? Theme.rule : line.color

    Column {
        anchors.centerIn: parent

        Words {
            id: line
            objectName: "status"
            Accessible.role: Accessible.AlertMessage
            Accessible.name: text
            width: banner.width - 24
            height: detail.visible ? 36 : 56
            text: banner.view.text
            size: 26
            strong: true
            color: Theme.tone_colour(banner.view.tone)
            wrapMode: Text.WordWrap
            fontSizeMode: Text.Fit
        }
        Words {
            id: detail
            objectName: "detail"
            visible: text !== ""
            width: line.width
            text: banner.view.detail
            size: 15
        }
    }
}
