pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Sets a hand. The cards keep their sorted places, and under them are the player's hands and the house's.
Rectangle {
    id: panel

    required property ArrangingView view
    required property int pace

    signal picked(string card)

    component Setting: Rectangle {
        id: setting

        property string title
        property alias hands: row.model

        y: 300
        width: 456
        height: 184
        radius: 12
        color: "#66000000"
        border.color: Theme.rule

        Words {
            x: 16
            y: 6
            width: 424
            height: 26
            text: setting.title
            size: 18
            strong: true
            color: Theme.gold
            horizontalAlignment: Text.AlignLeft
        }
        Repeater {
            id: row

            SmallHand {
                required property int index

                x: 16 + 258 * index
                y: 38
                card_width: 64
                width: index ? 170 : 250
            }
        }
    }

    objectName: "arranging"
    visible: view.verdict !== ""
    width: 956
    height: 498
    radius: 16
    color: Theme.panel
    border.color: "#a8863a"
    border.width: 2

    Words {
        objectName: "verdict"
        Accessible.role: Accessible.AlertMessage
        Accessible.name: text
        x: 16
        y: 10
        width: panel.width - 32
        height: 42
        text: panel.view.verdict
        size: 24
        strong: true
        color: Theme.tone_colour(panel.view.foul ? "alert" : "plain")
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 60
        spacing: 8

        Repeater {
            model: panel.view.cards

            Item {
                id: place

                required property string key
                required property string art
                required property string name
                required property string mark

                objectName: "pick " + key
                width: 124
                height: 228

                Rectangle {
                    anchors.fill: picture
                    anchors.margins: -4
                    anchors.bottomMargin: -32
                    visible: place.mark !== ""
                    radius: 12
                    color: "#2f7df0"

                    Words {
                        y: parent.height - 31
                        width: parent.width
                        height: 30
                        text: place.mark
                        size: 18
                        strong: true
                    }
                }
                CardPicture {
                    id: picture
                    y: place.mark ? 4 : 36
                    width: place.width
                    art: place.art

                    Behavior on y {
                        NumberAnimation {
                            duration: 90 * panel.pace
                        }
                    }
                }
                Target {
                    name: place.name
                    Accessible.checkable: true
                    Accessible.checked: place.mark !== ""
                    onTouched: panel.picked(place.key)
                }
            }
        }
    }
    Setting {
        objectName: "own setting"
        x: 16
        title: panel.view.own_title
        hands: panel.view.hands
        border.color: panel.view.foul ? Theme.tone_colour("alert") : "#2f7df0"
    }
    Setting {
        objectName: "house setting"
        x: 484
        title: panel.view.automatic_title
        hands: panel.view.automatic
    }
}
