import QtQuick
import QtQuick.Shapes
import Livebank

// The seconds that are left, in a ring that empties. For the last of them it turns red, grows and beats.
Item {
    id: dial

    required property CountdownView view
    required property int pace
    readonly property color colour: view.urgent ? "#ff5a47" : Theme.gold
    readonly property int seconds: view.seconds

    width: 96
    height: 80
    onSecondsChanged: if (pace && view.urgent)
        beat.restart()

    Rectangle {
        anchors.centerIn: parent
        visible: beat.running
        height: width
        radius: width / 2
        color: dial.colour
        opacity: (124 - width) / 50

        NumberAnimation on width {
            id: beat
            running: false
            from: 92
            to: 124
            duration: 300
        }
    }
    Rectangle {
        id: face
        anchors.centerIn: parent
        width: dial.view.urgent ? 94 : 78
        height: width
        radius: width / 2
        color: dial.view.urgent ? "#8c130d" : "#05070b"
        border.color: dial.view.urgent ? "#420805" : Theme.rule
        border.width: 7

        Shape {
            visible: dial.view.running
            antialiasing: true
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                strokeColor: dial.colour
                strokeWidth: 7
                fillColor: "transparent"
                capStyle: ShapePath.FlatCap

                PathAngleArc {
                    centerX: face.radius
                    centerY: face.radius
                    radiusX: face.radius - 3.5
                    radiusY: radiusX
                    startAngle: -90
                    sweepAngle: 360 * dial.view.fraction
                }
            }
        }
        Icon {
            anchors.centerIn: parent
            name: dial.view.running ? "" : "timer"
            colour: "#4a5468"
        }
        Words {
            objectName: "countdown"
            anchors.centerIn: parent
            visible: dial.view.running
            width: face.width - 22
            text: dial.seconds
            size: dial.view.urgent ? 54 : 32
            strong: true
        }
    }
}
