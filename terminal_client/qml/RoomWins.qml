pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The last round's best wins, as a row of plaques with the largest first.
Item {
    id: wins

    required property RoomClothView view

    height: 192

    Words {
        x: 30
        width: parent.width - 60
        height: 40
        text: wins.view.wins_title
        size: 32
        strong: true
        color: "#f6ecd0"
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 34

        Repeater {
            id: plaques
            model: wins.view.wins

            Painting {
                id: plaque

                required property string key
                required property string title
                required property string value
                required property string detail

                objectName: "win " + key
                kind: "plaque"
                width: plaques.count > 2 ? 278 : 380
                height: 160
                Accessible.role: Accessible.StaticText
                Accessible.name: [title, value, detail].join(" ")

                Column {
                    x: 22
                    y: 15

                    Words {
                        width: plaque.width - 44
                        height: 34
                        text: plaque.title
                        size: 28
                    }
                    Words {
                        width: plaque.width - 44
                        height: 60
                        text: plaque.value
                        size: 54
                        strong: true
                        color: Theme.gold
                    }
                    Words {
                        width: plaque.width - 44
                        height: 34
                        text: plaque.detail
                        size: 28
                        color: Theme.faint
                    }
                }
            }
        }
    }
}
