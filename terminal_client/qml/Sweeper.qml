pragma ComponentBehavior: Bound
import QtQuick

// Clears the felt as a dealer would: the cards go to the discards, and the chips that are left go to the player.
Item {
    id: sweeper

    required property int pace

    function sweep_card(card: Card): void {
        if (pace && card.shown)
            swept_card.createObject(sweeper, {
                x: card.x,
                y: card.y,
                z: card.z,
                width: card.width,
                height: card.height,
                rotation: card.rotation,
                picture: card.picture,
                pixels: card.pixels
            });
    }

    function sweep_stack(stack: ChipStack): void {
        // A stake that was only set aside has not moved: it has been staked, or released.
        if (!pace || stack.set_aside)
            return;
        sweep_chips(stack, 0, stack.colours, stack.values);
        if (!stack.lost)
            sweep_chips(stack, stack.beside, stack.moved_colours, stack.moved_values);
    }

    function sweep_chips(stack: ChipStack, beside: real, colours: var, values: var): void {
        if (colours.length)
            swept_chips.createObject(sweeper, {
                x: stack.centre_x - stack.size + beside,
                y: stack.centre_y - stack.size,
                width: 2 * stack.size,
                chips: [Array.from(colours), Array.from(values)]
            });
    }

    Component {
        id: swept_card

        Swept {
            property alias picture: image.source
            property alias pixels: image.sourceSize

            objectName: "swept card"
            to_x: 20
            to_y: 14

            Image {
                id: image
                anchors.fill: parent
            }
        }
    }

    Component {
        id: swept_chips

        Swept {
            property alias chips: painting.details

            objectName: "swept chips"
            height: width
            to_x: 30
            to_y: 500

            Painting {
                id: painting
                anchors.fill: parent
                kind: "stack"
            }
        }
    }
}
