pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Chooses what a number on the racetrack bets: the track's own wager, or the number and some neighbours.
Row {
    id: picker

    required property RacetrackView view

    signal picked(int neighbours)

    spacing: 4

    Repeater {
        model: picker.view.choices

        Row {
            id: choice

            required property int neighbours
            required property string label
            required property string name
            required property bool chosen

            Words {
                visible: choice.neighbours === 1
                width: 100
                height: 44
                rightPadding: 8
                text: picker.view.choices_title
                size: 15
                color: "#f3dc9a"
                horizontalAlignment: Text.AlignRight
            }
            Item {
                objectName: "neighbours " + choice.neighbours
                width: choice.neighbours ? 46 : 158
                height: 44

                Lozenge {
                    anchors.fill: parent
                    anchors.topMargin: 4
                    anchors.bottomMargin: 4
                    fill: choice.chosen ? Theme.gold : "#44000000"
                    edge: "#aae9d9a6"
                }
                Words {
                    anchors.fill: parent
                    anchors.margins: 8
                    text: choice.label
                    size: choice.neighbours ? 19 : 15
                    strong: true
                    color: choice.chosen ? Theme.night : Theme.ink
                }
                Target {
                    name: choice.name
                    Accessible.role: Accessible.RadioButton
                    Accessible.checked: choice.chosen
                    onTouched: picker.picked(choice.neighbours)
                }
            }
        }
    }
}
