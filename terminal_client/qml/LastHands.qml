pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The last round's cards, on a plate over the logo's emblem. Many hands are drawn smaller.
Rectangle {
    id: plate

    required property LastHandsView view
    required property real most_width

    objectName: "last hands"
    visible: hands.count > 0
    width: Math.min(most_width, row.width + 40)
    height: 134
    radius: 12
    color: Theme.night
    border.color: "#5c4b22"

    Row {
        id: row
        anchors.centerIn: parent
        spacing: 22
        scale: Math.min(1, (plate.most_width - 40) / width)

        Words {
            width: 84
            height: 117
            text: plate.view.title
            size: 17
            strong: true
            color: Theme.gold
            wrapMode: Text.WordWrap
            fontSizeMode: Text.Fit
        }
        Repeater {
            id: hands
            model: plate.view.hands

            SmallHand {
                name_room: 220
            }
        }
    }
}
