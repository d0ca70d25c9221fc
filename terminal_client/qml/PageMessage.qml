import QtQuick
import Livebank

// What a page has to say: a large figure, a voucher or its icon; its text; and whatever has been typed.
Item {
    id: message

    required property OverlayView view

    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        spacing: 14

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            width: message.height > 300 ? 110 : 72
            name: message.view.figure || message.view.picture || message.view.keypad ? "" : message.view.icon
            colour: Theme.gold
        }
        Words {
            objectName: "overlay figure"
            visible: text !== ""
            width: parent.width
            text: message.view.figure
            size: message.view.text ? 96 : 280
            strong: true
            color: Theme.gold
        }
        Drawing {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: message.view.picture !== ""
            width: 780
            height: 330
            picture: message.view.picture ? "data:image/svg+xml," + encodeURIComponent(message.view.picture) : ""
            cache: false
        }
        Words {
            objectName: "overlay text"
            visible: text !== ""
            width: parent.width
            text: message.view.text
            size: 22
            wrapMode: Text.WordWrap
            fontSizeMode: Text.FixedSize
        }
        Rectangle {
            visible: message.view.keypad
            width: parent.width
            height: 76
            radius: 10
            color: "black"
            border.color: "#5c4b22"

            Words {
                objectName: "overlay entry"
                anchors.fill: parent
                anchors.margins: 10
                text: message.view.entry + "_"
                size: 40
                strong: true
                color: Theme.gold
            }
        }
    }
}
