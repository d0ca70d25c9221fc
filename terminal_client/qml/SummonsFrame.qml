import QtQuick
import Livebank

// A frame round the screen while another table waits for a decision. It leaves the meters clear, and blinks with the seconds.
Rectangle {
    required property SummonsView view
    required property int pace

    objectName: "summons frame"
    anchors.fill: parent
    anchors.bottomMargin: 33
    visible: view.table !== ""
    color: "transparent"
    border.width: 6
    border.color: pace && view.seconds % 2 ? "#ffd9a0" : "#f06a18"
}
