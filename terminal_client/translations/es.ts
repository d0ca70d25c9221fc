<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made, and not checked by a native speaker. -->
<TS version="2.1" language="es" sourcelanguage="en">
<context>
<name>Livebank</name>
<message><source> or </source><translation> o </translation></message>
<message><source>0 section</source><translation>Sector 0</translation></message>
<message><source>00 section</source><translation>Sector 00</translation></message>
<message><source>1 to 18</source><translation>1 a 18</translation></message>
<message><source>18, 19 or 20</source><translation>18, 19 o 20</translation></message>
<message><source>19 to 36</source><translation>19 a 36</translation></message>
<message><source>1st 12</source><translation>1.ª docena</translation></message>
<message><source>21 in seven or more cards</source><translation>21 con siete cartas o más</translation></message>
<message><source>21 wins</source><translation>21 gana</translation></message>
<message><source>2nd 12</source><translation>2.ª docena</translation></message>
<message><source>3rd 12</source><translation>3.ª docena</translation></message>
<message><source>8 or 9 on two cards is a natural, and then neither hand draws.</source><translation>Un 8 o un 9 con dos cartas es un natural, y entonces ninguna mano pide.</translation></message>
<message><source>9, 10 or 11, no aces</source><translation>9, 10 u 11, sin ases</translation></message>
<message><source>A Banker win with 6 pays {odds}</source><translation>Si la Banca gana con 6, paga {odds}</translation></message>
<message><source>A bead for each round, down each column in turn: P for Player, B for Banker and T for a tie.</source><translation>Una cuenta por ronda, de arriba abajo en cada columna: J es Jugador, B es Banca y E es empate.</translation></message>
<message><source>A card was corrected, and the dealer is burning the extra cards.</source><translation>Se corrigió una carta y el crupier quema las sobrantes.</translation></message>
<message><source>A card was drawn early. You will get your full time again.</source><translation>Salió una carta antes de tiempo. Tendrá todo su tiempo de nuevo.</translation></message>
<message><source>A card was not read. The dealer is seeing to it.</source><translation>No se leyó una carta. El crupier lo está resolviendo.</translation></message>
<message><source>A dealer's nine high pushes</source><translation>Con nueve alto del crupier, empate</translation></message>
<message><source>A decision rests on that card; the round can only be voided</source><translation>Una decisión depende de esa carta; la ronda solo puede anularse</translation></message>
<message><source>A dot at the top left is a Banker pair, and at the bottom right a Player pair.</source><translation>Un punto arriba a la izquierda es pareja de la Banca; abajo a la derecha, del Jugador.</translation></message>
<message><source>A double can be rescued, for the loss of the first stake</source><translation>Puede retirar lo doblado y perder la apuesta inicial</translation></message>
<message><source>A gold diamond is a natural.</source><translation>Un rombo dorado es un natural.</translation></message>
<message><source>A hard 12 to 16 wins if your main hand wins. 6-6, 7-7, 8-8 and blackjack win at once.</source><translation>Un 12 a 16 duro gana si gana su mano principal. 6-6, 7-7, 8-8 y blackjack ganan en el acto.</translation></message>
<message><source>A limit can be tightened, but not eased</source><translation>Un límite se puede endurecer, pero no relajar</translation></message>
<message><source>A limit lasts until you cash out. You can tighten it, but not ease it.</source><translation>Un límite dura hasta que cobre. Puede endurecerlo, pero no relajarlo.</translation></message>
<message><source>A note or ticket is still in the validator</source><translation>Aún hay un billete o un ticket en el billetero</translation></message>
<message><source>A number pays {odds}</source><translation>El pleno paga {odds}</translation></message>
<message><source>A ring for each win, and a new column whenever the other side wins.</source><translation>Un aro por victoria, y una columna nueva cada vez que gana el otro lado.</translation></message>
<message><source>A round is in play</source><translation>Hay una ronda en juego</translation></message>
<message><source>A straight beats a flush</source><translation>La escalera gana al color</translation></message>
<message><source>A streak that has no room to go down turns right, as a dragon tail.</source><translation>Una racha que no puede seguir bajando gira a la derecha: es la cola de dragón.</translation></message>
<message><source>A supervisor adjusted your credit by {amount}</source><translation>Un supervisor ajustó su crédito en {amount}</translation></message>
<message><source>A supervisor corrected a card.</source><translation>Un supervisor corrigió una carta.</translation></message>
<message><source>A supervisor is checking a card. Your bet stands.</source><translation>Un supervisor revisa una carta. Su apuesta sigue en pie.</translation></message>
<message><source>A tie at {n}</source><translation>Empate a {n}</translation></message>
<message><source>A tie is a green stroke across the ring before it, with a number if there were several.</source><translation>Un empate es un trazo verde sobre el aro anterior, con un número si hubo varios.</translation></message>
<message><source>A tie. Go to war?</source><translation>Empate. ¿Va a la guerra?</translation></message>
<message><source>Aces are high</source><translation>El as es la carta más alta</translation></message>
<message><source>Aces cannot be split</source><translation>Los ases no se dividen</translation></message>
<message><source>Added once, if you and another seat each have {amount} or more on Fortune.</source><translation>Se paga una vez, si usted y otro asiento tienen {amount} o más en Fortune.</translation></message>
<message><source>Adults only. Please play responsibly.</source><translation>Solo para adultos. Juegue con responsabilidad.</translation></message>
<message><source>After a shuffle one card is shown, and as many more are burnt as it counts: ten for a ten or a face card.</source><translation>Tras barajar se muestra una carta y se queman tantas como vale: diez si es un diez o una figura.</translation></message>
<message><source>An attendant has been called.</source><translation>Se ha avisado a un asistente.</translation></message>
<message><source>An attendant is on the way.</source><translation>Un asistente está en camino.</translation></message>
<message><source>An attendant must print that ticket</source><translation>Ese ticket debe imprimirlo un asistente</translation></message>
<message><source>Ante</source><translation>Ante</translation></message>
<message><source>Ante Bonus</source><translation>Bono del ante</translation></message>
<message><source>Ask the dealer to buy in</source><translation>Pida al crupier que le cargue crédito</translation></message>
<message><source>Attendant</source><translation>Asistente</translation></message>
<message><source>Autoplay always stands</source><translation>El juego automático siempre se planta</translation></message>
<message><source>Autoplay decided for you.</source><translation>El juego automático decidió por usted.</translation></message>
<message><source>Autoplay hits up to hard 11 and soft 16</source><translation>El juego automático pide hasta 11 duro y 16 blando</translation></message>
<message><source>B</source><translation>B</translation></message>
<message><source>BET</source><translation>APUESTA</translation></message>
<message><source>BET, ALL TABLES</source><translation>APUESTA TOTAL</translation></message>
<message><source>BIG WIN</source><translation>GRAN PREMIO</translation></message>
<message><source>BLACKJACK</source><translation>BLACKJACK</translation></message>
<message><source>BUST</source><translation>SE PASA</translation></message>
<message><source>Back</source><translation>Volver</translation></message>
<message><source>Banker</source><translation>Banca</translation></message>
<message><source>Banker Pair</source><translation>Pareja Banca</translation></message>
<message><source>Banker wins</source><translation>gana la Banca</translation></message>
<message><source>Banker wins with 6</source><translation>gana la Banca con 6</translation></message>
<message><source>Banker wins, {high} over {low}</source><translation>Gana la Banca, {high} contra {low}</translation></message>
<message><source>Banker's third card</source><translation>La tercera carta de la Banca</translation></message>
<message><source>Bead plate</source><translation>Plato de cuentas</translation></message>
<message><source>Beat the dealer's three cards. Fold, or match your ante to play. If the dealer has less than queen high, the ante wins and the play bet comes back.</source><translation>Supere las tres cartas del crupier. Retírese o iguale el ante para jugar. Si el crupier no llega a reina alta, el ante gana y se devuelve la apuesta de juego.</translation></message>
<message><source>Best play</source><translation>Mejor jugada</translation></message>
<message><source>Best wins of the last round</source><translation>Mayores premios de la última ronda</translation></message>
<message><source>Best: {wager}</source><translation>Mejor: {wager}</translation></message>
<message><source>Bet now</source><translation>Apueste ya</translation></message>
<message><source>Bet on which of two hands, Player or Banker, ends nearer to 9. An ace counts 1, and a ten or a face card 0. Only the last digit of a total counts, so 7 and 8 make 5.</source><translation>Apueste a cuál de las dos manos, Jugador o Banca, quedará más cerca de 9. El as vale 1, y el diez y las figuras, 0. Solo cuenta la última cifra del total: 7 y 8 suman 5.</translation></message>
<message><source>Bet placed</source><translation>Apuesta hecha</translation></message>
<message><source>Bet {amount}</source><translation>Apuesta {amount}</translation></message>
<message><source>Bets and limits</source><translation>Apuestas y límites</translation></message>
<message><source>Betting</source><translation>Apostar</translation></message>
<message><source>Betting has closed</source><translation>Las apuestas están cerradas</translation></message>
<message><source>Betting is not open</source><translation>Las apuestas no están abiertas</translation></message>
<message><source>Betting will open in a moment</source><translation>Las apuestas se abrirán en un momento</translation></message>
<message><source>Betting will open when the live video is back.</source><translation>Se podrá apostar cuando vuelva el vídeo en vivo.</translation></message>
<message><source>Big eye boy</source><translation>Ojo grande</translation></message>
<message><source>Big eye boy, small road and cockroach pig</source><translation>Ojo grande, camino pequeño y cucaracha</translation></message>
<message><source>Big road</source><translation>Camino grande</translation></message>
<message><source>Black</source><translation>Negro</translation></message>
<message><source>Blackjack</source><translation>Blackjack</translation></message>
<message><source>Blackjack pays {odds}</source><translation>El blackjack paga {odds}</translation></message>
<message><source>Blind</source><translation>Ciega</translation></message>
<message><source>Block</source><translation>Bloqueo</translation></message>
<message><source>Blue</source><translation>Azul</translation></message>
<message><source>Bonus 21</source><translation>Bono 21</translation></message>
<message><source>Both have {hand}</source><translation>Ambos tienen {hand}</translation></message>
<message><source>Broke even</source><translation>Ni ganó ni perdió</translation></message>
<message><source>Burn card</source><translation>Carta quemada</translation></message>
<message><source>Bust {n}</source><translation>Se pasa: {n}</translation></message>
<message><source>Buster Blackjack</source><translation>Buster Blackjack</translation></message>
<message><source>Buttons on the left are free. Those on the right stake or give up money.</source><translation>Los botones de la izquierda son gratis. Los de la derecha apuestan o ceden dinero.</translation></message>
<message><source>CREDIT</source><translation>CRÉDITO</translation></message>
<message><source>Call an attendant</source><translation>Llamar a un asistente</translation></message>
<message><source>Called</source><translation>Avisado</translation></message>
<message><source>Cards chosen: {n} of {wanted}</source><translation>Cartas elegidas: {n} de {wanted}</translation></message>
<message><source>Cards to burn after the one shown: {n}</source><translation>Cartas que se queman tras la mostrada: {n}</translation></message>
<message><source>Cash out</source><translation>Cobrar</translation></message>
<message><source>Charlie</source><translation>Charlie</translation></message>
<message><source>Check</source><translation>Pasar</translation></message>
<message><source>Choose 1 to 4 neighbours, then touch a number on it: that number and each neighbour get a chip.</source><translation>Elija de 1 a 4 vecinos y toque un número de la pista: se pone una ficha en él y en cada vecino.</translation></message>
<message><source>Choose a chip, then touch a spot.</source><translation>Elija una ficha y toque una casilla.</translation></message>
<message><source>Clear</source><translation>Borrar</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Cockroach pig</source><translation>Cucaracha</translation></message>
<message><source>Col {n}</source><translation>Col. {n}</translation></message>
<message><source>Cold</source><translation>Fríos</translation></message>
<message><source>Column</source><translation>Columna</translation></message>
<message><source>Common cards</source><translation>Cartas comunes</translation></message>
<message><source>Community</source><translation>Comunitarias</translation></message>
<message><source>Community cards</source><translation>Cartas comunitarias</translation></message>
<message><source>Connecting to live video…</source><translation>Conectando el vídeo…</translation></message>
<message><source>Connecting to the table…</source><translation>Conectando con la mesa…</translation></message>
<message><source>Connection lost. Reconnecting…</source><translation>Conexión perdida. Reconectando…</translation></message>
<message><source>Corner</source><translation>Cuadro</translation></message>
<message><source>DECIDE: {seconds} s</source><translation>DECIDA: {seconds} s</translation></message>
<message><source>DOES NOT QUALIFY</source><translation>NO CALIFICA</translation></message>
<message><source>Dealer</source><translation>Crupier</translation></message>
<message><source>Dealer has {a} and {b}</source><translation>El crupier tiene {a} y {b}</translation></message>
<message><source>Dealer hits soft 17</source><translation>El crupier pide con 17 blando</translation></message>
<message><source>Dealer needs a pair to open</source><translation>El crupier necesita pareja para abrir</translation></message>
<message><source>Dealer plays with queen high</source><translation>El crupier juega con reina alta</translation></message>
<message><source>Dealer stands on soft 17</source><translation>El crupier se planta con 17 blando</translation></message>
<message><source>Dealer wins with {hand}</source><translation>Gana el crupier con {hand}</translation></message>
<message><source>Dealer {name}</source><translation>Crupier {name}</translation></message>
<message><source>Dealer's five cards</source><translation>Cinco del crupier</translation></message>
<message><source>Dealer's two cards</source><translation>Dos del crupier</translation></message>
<message><source>Deck: four colours</source><translation>Baraja: cuatro colores</translation></message>
<message><source>Deck: two colours</source><translation>Baraja: dos colores</translation></message>
<message><source>Decks: {n}</source><translation>Barajas: {n}</translation></message>
<message><source>Decline</source><translation>Rechazar</translation></message>
<message><source>Double</source><translation>Doblar</translation></message>
<message><source>Double on any number of cards</source><translation>Se dobla con cualquier número de cartas</translation></message>
<message><source>Double on hard {totals} only</source><translation>Solo se dobla con {totals} duro</translation></message>
<message><source>Double on two cards only</source><translation>Solo se dobla con dos cartas</translation></message>
<message><source>Double the bet</source><translation>Doblar la apuesta</translation></message>
<message><source>Dozen</source><translation>Docena</translation></message>
<message><source>Each hand gets two cards, and fixed rules decide any third. You only choose your bets.</source><translation>Cada mano recibe dos cartas, y unas reglas fijas deciden la tercera. Usted solo elige sus apuestas.</translation></message>
<message><source>Each new card goes to everyone who asked for one. If you did not, it passes you by.</source><translation>Cada carta nueva va a todos los que pidieron. Si usted no pidió, no le afecta.</translation></message>
<message><source>Enlarge the live video</source><translation>Ampliar el vídeo en vivo</translation></message>
<message><source>Enter</source><translation>Aceptar</translation></message>
<message><source>Enter 1 to 1440 minutes.</source><translation>Escriba de 1 a 1440 minutos.</translation></message>
<message><source>Enter an amount, such as 50.</source><translation>Escriba un importe, como 50.</translation></message>
<message><source>Envy</source><translation>Envidia</translation></message>
<message><source>Even</source><translation>Par</translation></message>
<message><source>Even money</source><translation>Pago 1 a 1</translation></message>
<message><source>Every stake has been returned. Place your bets.</source><translation>Se han devuelto todas las apuestas. Hagan sus apuestas.</translation></message>
<message><source>Everyone has the same cards, and their own bets and decisions.</source><translation>Todos tienen las mismas cartas, y sus propias apuestas y decisiones.</translation></message>
<message><source>FOLDED</source><translation>SE RETIRÓ</translation></message>
<message><source>Face-down card</source><translation>Carta boca abajo</translation></message>
<message><source>Favourite bets</source><translation>Apuestas favoritas</translation></message>
<message><source>First raise</source><translation>Primera subida</translation></message>
<message><source>Fold</source><translation>Retirarse</translation></message>
<message><source>Forget</source><translation>Eliminar</translation></message>
<message><source>Fortune</source><translation>Fortune</translation></message>
<message><source>Foul: the two-card hand ({a}) would beat the five-card hand ({b})</source><translation>Mano nula: la de dos cartas ({a}) superaría a la de cinco ({b})</translation></message>
<message><source>Foul: the two-card hand needs two cards, not {card} twice</source><translation>Mano nula: la de dos cartas necesita dos cartas, no {card} dos veces</translation></message>
<message><source>Foul: the two-card hand needs two cards, not {n}</source><translation>Mano nula: la de dos cartas necesita dos cartas, no {n}</translation></message>
<message><source>Get closer to 21 than the dealer, without going over. An ace is 1 or 11, and a face card is 10.</source><translation>Acérquese a 21 más que el crupier, sin pasarse. El as vale 1 u 11, y las figuras, 10.</translation></message>
<message><source>Go to war</source><translation>Ir a la guerra</translation></message>
<message><source>Good to know</source><translation>Conviene saber</translation></message>
<message><source>HAND PAY</source><translation>PAGO MANUAL</translation></message>
<message><source>HUGE WIN</source><translation>SUPERPREMIO</translation></message>
<message><source>Hand pay: an attendant is on the way</source><translation>Pago manual: un asistente está en camino</translation></message>
<message><source>Hand {n}</source><translation>Mano {n}</translation></message>
<message><source>Help</source><translation>Ayuda</translation></message>
<message><source>Higher card wins</source><translation>Gana la carta más alta</translation></message>
<message><source>Hints: off</source><translation>Consejos: no</translation></message>
<message><source>Hints: on</source><translation>Consejos: sí</translation></message>
<message><source>Hit</source><translation>Pedir</translation></message>
<message><source>Hot</source><translation>Calientes</translation></message>
<message><source>House way</source><translation>Como la casa</translation></message>
<message><source>How many minutes from now you can go on betting.</source><translation>Cuántos minutos más podrá apostar.</translation></message>
<message><source>How to play</source><translation>Cómo se juega</translation></message>
<message><source>I have it</source><translation>Ya lo tengo</translation></message>
<message><source>If Player stood, Banker draws on 0 to 5. If Player drew, Banker draws:</source><translation>Si el Jugador se plantó, la Banca pide con 0 a 5. Si el Jugador pidió, la Banca pide:</translation></message>
<message><source>If time runs out: {action}</source><translation>Si se acaba el tiempo: {action}</translation></message>
<message><source>In play</source><translation>En juego</translation></message>
<message><source>Insert a note or a ticket</source><translation>Inserte un billete o un ticket</translation></message>
<message><source>Insurance</source><translation>Seguro</translation></message>
<message><source>Insurance pays 2 to 1</source><translation>El seguro paga 2 a 1</translation></message>
<message><source>Insure</source><translation>Asegurar</translation></message>
<message><source>It comes out of your credit.</source><translation>Se descuenta de su crédito.</translation></message>
<message><source>It could not be printed. Please call an attendant before you close this.</source><translation>No se pudo imprimir. Llame a un asistente antes de cerrar.</translation></message>
<message><source>JACKPOT</source><translation>BOTE</translation></message>
<message><source>Joker</source><translation>Comodín</translation></message>
<message><source>Keep its number to yourself: it pays whoever has it.</source><translation>No muestre el número: paga a quien lo tenga.</translation></message>
<message><source>Keeps your favourite bets, to place again with one touch.</source><translation>Guarda sus apuestas favoritas, para repetirlas con un toque.</translation></message>
<message><source>LIVE</source><translation>EN VIVO</translation></message>
<message><source>LOSE</source><translation>PIERDE</translation></message>
<message><source>LOW</source><translation>BAJA</translation></message>
<message><source>Language</source><translation>Idioma</translation></message>
<message><source>Last hand of the shoe.</source><translation>Última mano del sabot.</translation></message>
<message><source>Last round</source><translation>Última ronda</translation></message>
<message><source>Last round before the table closes.</source><translation>Última ronda antes del cierre de la mesa.</translation></message>
<message><source>Last round's best</source><translation>Últimos premios</translation></message>
<message><source>Last round: {amount}</source><translation>Última ronda: {amount}</translation></message>
<message><source>Layout</source><translation>El paño</translation></message>
<message><source>Limits</source><translation>Límites</translation></message>
<message><source>Line</source><translation>Seisena</translation></message>
<message><source>Live video has stopped</source><translation>El vídeo se ha detenido</translation></message>
<message><source>Loss limit</source><translation>Límite de pérdidas</translation></message>
<message><source>Low</source><translation>Baja</translation></message>
<message><source>Lower section</source><translation>Sector inferior</translation></message>
<message><source>Lucky Lucky</source><translation>Lucky Lucky</translation></message>
<message><source>Lucky Stiff</source><translation>Lucky Stiff</translation></message>
<message><source>Main</source><translation>Principal</translation></message>
<message><source>Make the best five cards from your two and the five community cards. The ante brings an equal blind. If the dealer has less than a pair, the ante comes back.</source><translation>Forme las cinco mejores cartas con sus dos y las cinco comunitarias. El ante lleva una ciega igual. Si el crupier no tiene pareja, se devuelve el ante.</translation></message>
<message><source>Make your best five cards</source><translation>Forme sus cinco mejores cartas</translation></message>
<message><source>Match Down Card</source><translation>Igualar la oculta</translation></message>
<message><source>Match Up Card</source><translation>Igualar la visible</translation></message>
<message><source>Menu</source><translation>Menú</translation></message>
<message><source>Motion: full</source><translation>Animación: completa</translation></message>
<message><source>Motion: reduced</source><translation>Animación: reducida</translation></message>
<message><source>My last rounds</source><translation>Mis últimas rondas</translation></message>
<message><source>My limits</source><translation>Mis límites</translation></message>
<message><source>Mystery card</source><translation>Carta misteriosa</translation></message>
<message><source>Natural</source><translation>Natural</translation></message>
<message><source>Natural {n}</source><translation>{n} natural</translation></message>
<message><source>Needs updating</source><translation>Hay que actualizar</translation></message>
<message><source>Neighbours</source><translation>Vecinos</translation></message>
<message><source>Neighbours on each side: {n}</source><translation>Vecinos a cada lado: {n}</translation></message>
<message><source>Net</source><translation>Neto</translation></message>
<message><source>Next round</source><translation>Próxima ronda</translation></message>
<message><source>No bet is placed.</source><translation>No hay ninguna apuesta hecha.</translation></message>
<message><source>No commission</source><translation>Sin comisión</translation></message>
<message><source>No dealer blackjack.</source><translation>El crupier no tiene blackjack.</translation></message>
<message><source>No double after a split</source><translation>No se dobla tras dividir</translation></message>
<message><source>No entry in mid-shoe; you can bet after the next shuffle</source><translation>No se entra a mitad de sabot; podrá apostar tras barajar</translation></message>
<message><source>No hole card</source><translation>Sin carta oculta</translation></message>
<message><source>No live video</source><translation>Sin vídeo en vivo</translation></message>
<message><source>No more bets</source><translation>No va más</translation></message>
<message><source>No more than {n} hands</source><translation>No más de {n} manos</translation></message>
<message><source>No surrender against an ace</source><translation>No hay rendición contra un as</translation></message>
<message><source>None yet</source><translation>Aún no hay</translation></message>
<message><source>Not chosen</source><translation>Sin elegir</translation></message>
<message><source>Not enough credit: that needs {amount}</source><translation>Crédito insuficiente: hacen falta {amount}</translation></message>
<message><source>Not enough credit: these bets need {amount}</source><translation>Crédito insuficiente: estas apuestas requieren {amount}</translation></message>
<message><source>Note accepted: {amount}</source><translation>Billete aceptado: {amount}</translation></message>
<message><source>Notes and tickets cannot be taken just now</source><translation>Ahora no se aceptan billetes ni tickets</translation></message>
<message><source>Odd</source><translation>Impar</translation></message>
<message><source>On a tie, go to war or surrender half</source><translation>Si hay empate, vaya a la guerra o ceda la mitad</translation></message>
<message><source>One card is drawn from 0, 00 and 1 to 36. Touch a number, an edge or a corner to bet on the numbers there.</source><translation>Se saca una carta entre 0, 00 y del 1 al 36. Toque un número, un borde o una esquina para apostar a esos números.</translation></message>
<message><source>Only aces can be split</source><translation>Solo se dividen los ases</translation></message>
<message><source>Only notes in {currency} are taken</source><translation>Solo se aceptan billetes en {currency}</translation></message>
<message><source>Or ask the dealer to buy in.</source><translation>O pida al crupier que le cargue crédito.</translation></message>
<message><source>Other bets</source><translation>Otras apuestas</translation></message>
<message><source>Other payouts</source><translation>Otros pagos</translation></message>
<message><source>Otherwise Player draws on 0 to 5, and stands on 6 or 7.</source><translation>Si no, el Jugador pide con 0 a 5 y se planta con 6 o 7.</translation></message>
<message><source>Outside bets lose on 0 and 00</source><translation>Las apuestas externas pierden con 0 y 00</translation></message>
<message><source>P</source><translation>J</translation></message>
<message><source>PROGRESSIVE</source><translation>PROGRESIVO</translation></message>
<message><source>PUSH</source><translation>EMPATE</translation></message>
<message><source>Page down</source><translation>Página siguiente</translation></message>
<message><source>Page up</source><translation>Página anterior</translation></message>
<message><source>Paid on the best five of your cards and the dealer's.</source><translation>Paga por las cinco mejores entre sus cartas y las del crupier.</translation></message>
<message><source>Paid on your first two cards and the dealer's up card.</source><translation>Paga por sus dos primeras cartas y la visible del crupier.</translation></message>
<message><source>Paid on your first two cards, if the dealer shows 2 to 7. At most your main bet.</source><translation>Paga por sus dos primeras cartas si el crupier muestra de 2 a 7. Como máximo, su apuesta principal.</translation></message>
<message><source>Paid on your own hand, whatever the dealer has.</source><translation>Paga por su propia mano, tenga lo que tenga el crupier.</translation></message>
<message><source>Paid on your two cards and the flop. Seats share the meter, and the stake is not returned.</source><translation>Paga por sus dos cartas y el flop. Los asientos se reparten el bote, y la apuesta no se devuelve.</translation></message>
<message><source>Pair Plus</source><translation>Pareja Plus</translation></message>
<message><source>Passed</source><translation>Pasada</translation></message>
<message><source>Payouts</source><translation>Pagos</translation></message>
<message><source>Place a bet first</source><translation>Haga primero una apuesta</translation></message>
<message><source>Place your bets</source><translation>Hagan sus apuestas</translation></message>
<message><source>Play</source><translation>Jugar</translation></message>
<message><source>Play has stopped</source><translation>El juego se ha detenido</translation></message>
<message><source>Player</source><translation>Jugador</translation></message>
<message><source>Player Pair</source><translation>Pareja Jugador</translation></message>
<message><source>Player and Banker bets push on a tie</source><translation>Con empate se devuelven las apuestas a Jugador y Banca</translation></message>
<message><source>Player wins</source><translation>gana el Jugador</translation></message>
<message><source>Player wins with {hand}</source><translation>Gana el jugador con {hand}</translation></message>
<message><source>Player wins, {high} over {low}</source><translation>Gana el Jugador, {high} contra {low}</translation></message>
<message><source>Please take your ticket</source><translation>Retire su ticket</translation></message>
<message><source>Printing your ticket…</source><translation>Imprimiendo su ticket…</translation></message>
<message><source>Progressive</source><translation>Progresivo</translation></message>
<message><source>Push</source><translation>Empate</translation></message>
<message><source>Raise</source><translation>Subir</translation></message>
<message><source>Raise once: 4× or 3×, then 2×, then 1×</source><translation>Una sola subida: 4× o 3×, luego 2×, luego 1×</translation></message>
<message><source>Raise the Roof</source><translation>Raise the Roof</translation></message>
<message><source>Raise the Roof: raise or check?</source><translation>Raise the Roof: ¿sube o pasa?</translation></message>
<message><source>Reading your note or ticket…</source><translation>Leyendo su billete o ticket…</translation></message>
<message><source>Ready</source><translation>Listo</translation></message>
<message><source>Ready to set.</source><translation>Ya puede fijar la mano.</translation></message>
<message><source>Ready to set. The house would make the same hands.</source><translation>Ya puede fijarla. La casa formaría las mismas manos.</translation></message>
<message><source>Real cards, and a real dealer.</source><translation>Cartas reales y un crupier de verdad.</translation></message>
<message><source>Rebet</source><translation>Repetir</translation></message>
<message><source>Recent player hands</source><translation>Últimas manos del jugador</translation></message>
<message><source>Recent results</source><translation>Resultados recientes</translation></message>
<message><source>Recent, newest first</source><translation>Recientes, el último primero</translation></message>
<message><source>Red</source><translation>Rojo</translation></message>
<message><source>Red marks are round, or rise to the right. Blue marks are diamonds, or fall to the right.</source><translation>Las marcas rojas son redondas o suben hacia la derecha. Las azules son rombos o bajan hacia la derecha.</translation></message>
<message><source>Red means that the pattern repeats, and blue that it breaks. Neither means Banker or Player.</source><translation>El rojo indica que el patrón se repite, y el azul, que se rompe. No significan Banca ni Jugador.</translation></message>
<message><source>Redeem a ticket</source><translation>Canjear un ticket</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Rescue</source><translation>Rescatar</translation></message>
<message><source>Roof raise</source><translation>Subida de Roof</translation></message>
<message><source>Round {n}</source><translation>Ronda {n}</translation></message>
<message><source>Rounds</source><translation>Rondas</translation></message>
<message><source>Rounds counted: {n}</source><translation>Rondas contadas: {n}</translation></message>
<message><source>Rules of this table</source><translation>Reglas de esta mesa</translation></message>
<message><source>SESSION</source><translation>SESIÓN</translation></message>
<message><source>SURRENDER</source><translation>SE RINDIÓ</translation></message>
<message><source>Save the bet that is on the felt, to place it again. It is kept until you cash out.</source><translation>Guarde la apuesta que está en el paño para repetirla. Se conserva hasta que cobre.</translation></message>
<message><source>Save this bet</source><translation>Guardar esta apuesta</translation></message>
<message><source>Saved</source><translation>Favoritas</translation></message>
<message><source>Says that you have finished betting. The deal starts when everyone has.</source><translation>Indica que ha terminado de apostar. Se reparte cuando todos terminan.</translation></message>
<message><source>Scan the ticket, or enter its number.</source><translation>Escanee el ticket o escriba su número.</translation></message>
<message><source>Seat {n}</source><translation>Asiento {n}</translation></message>
<message><source>Second raise</source><translation>Segunda subida</translation></message>
<message><source>Sending…</source><translation>Enviando…</translation></message>
<message><source>Set hand</source><translation>Fijar mano</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>Side wagers are closed until the next shuffle</source><translation>Las apuestas laterales están cerradas hasta barajar</translation></message>
<message><source>Six Card Bonus</source><translation>Bono de seis cartas</translation></message>
<message><source>Small road</source><translation>Camino pequeño</translation></message>
<message><source>Soft {n}</source><translation>{n} blando</translation></message>
<message><source>Sound: off</source><translation>Sonido: no</translation></message>
<message><source>Sound: on</source><translation>Sonido: sí</translation></message>
<message><source>Split</source><translation>Dividir</translation></message>
<message><source>Split aces get one card each</source><translation>Los ases divididos reciben una carta cada uno</translation></message>
<message><source>Split bet</source><translation>Caballo</translation></message>
<message><source>Split seven cards into a hand of five and a weaker hand of two. Winning only one is a push. The joker is an ace, or completes a straight or flush.</source><translation>Divida siete cartas en una mano de cinco y otra más débil de dos. Ganar solo una es empate. El comodín es un as, o completa una escalera o un color.</translation></message>
<message><source>Split to {n} hands</source><translation>Se divide hasta {n} manos</translation></message>
<message><source>Split two cards of equal value only</source><translation>Solo se dividen dos cartas del mismo valor</translation></message>
<message><source>Stand</source><translation>Plantarse</translation></message>
<message><source>Straight 2 Flush</source><translation>Straight 2 Flush</translation></message>
<message><source>Straight up</source><translation>Pleno</translation></message>
<message><source>Street</source><translation>Calle</translation></message>
<message><source>Suited 7-7-7 against a 7 adds {low}, or {high} on a bet from {bet}. Every other seat gets {envy}.</source><translation>7-7-7 del mismo palo contra un 7 suma {low}, o {high} con una apuesta desde {bet}. Cada uno de los demás asientos recibe {envy}.</translation></message>
<message><source>Super Sevens</source><translation>Supersietes</translation></message>
<message><source>Surrender</source><translation>Rendirse</translation></message>
<message><source>Surrender on the first two cards only</source><translation>Solo puede rendirse con las dos primeras cartas</translation></message>
<message><source>Surrender on the first two cards, for half of the stake</source><translation>Rendición con las dos primeras cartas, por la mitad de la apuesta</translation></message>
<message><source>T</source><translation>E</translation></message>
<message><source>TABLE LIMITS</source><translation>LÍMITES DE MESA</translation></message>
<message><source>THREE WAY ACTION: a number and the two on each side of it</source><translation>THREE WAY ACTION: un número y los dos de cada lado</translation></message>
<message><source>TIE</source><translation>EMPATE</translation></message>
<message><source>Table {n}</source><translation>Mesa {n}</translation></message>
<message><source>Table {table}, round {n}</source><translation>Mesa {table}, ronda {n}</translation></message>
<message><source>Take the ticket</source><translation>Recibir el ticket</translation></message>
<message><source>Take the ticket that is in the printer, and yours will follow</source><translation>Retire el ticket de la impresora, y saldrá el suyo</translation></message>
<message><source>Tens or better pay on the ante and each raise</source><translation>Pareja de dieces o más paga el ante y cada subida</translation></message>
<message><source>That amount is not taken</source><translation>No se acepta ese importe</translation></message>
<message><source>That bet would pass the table's payout limit for one round</source><translation>Esa apuesta superaría el límite de pagos de la mesa por ronda</translation></message>
<message><source>That came too late</source><translation>Llegó demasiado tarde</translation></message>
<message><source>That cannot be done now</source><translation>Ahora no se puede hacer eso</translation></message>
<message><source>That could not be read; please try it again</source><translation>No se pudo leer; inténtelo de nuevo</translation></message>
<message><source>That decision came too late</source><translation>Esa decisión llegó tarde</translation></message>
<message><source>That has already been done</source><translation>Eso ya se ha hecho</translation></message>
<message><source>That is not offered</source><translation>Eso no está disponible</translation></message>
<message><source>That is over the limit</source><translation>Eso supera el límite</translation></message>
<message><source>That is under the minimum</source><translation>Eso no llega al mínimo</translation></message>
<message><source>That kind of note is not taken here</source><translation>Aquí no se acepta ese tipo de billete</translation></message>
<message><source>That needs an attendant</source><translation>Para eso hace falta un asistente</translation></message>
<message><source>That needs another bet first</source><translation>Eso requiere antes otra apuesta</translation></message>
<message><source>That ticket expired on {date}</source><translation>Ese ticket caducó el {date}</translation></message>
<message><source>That ticket has been redeemed or has expired, or its number is wrong</source><translation>Ese ticket ya se canjeó o caducó, o el número es incorrecto</translation></message>
<message><source>That ticket has been redeemed, or its number is wrong</source><translation>Ese ticket ya se canjeó, o el número es incorrecto</translation></message>
<message><source>That ticket is in the validator of seat {seat}</source><translation>Ese ticket está en el billetero del asiento {seat}</translation></message>
<message><source>That ticket is not one of ours</source><translation>Ese ticket no es de este casino</translation></message>
<message><source>That was not recognised</source><translation>No se ha reconocido</translation></message>
<message><source>That was not taken; please try it again</source><translation>No se ha aceptado; inténtelo de nuevo</translation></message>
<message><source>That was not understood</source><translation>No se ha entendido la solicitud</translation></message>
<message><source>That would go past the loss limit that you set</source><translation>Eso superaría el límite de pérdidas que usted fijó</translation></message>
<message><source>The bet is too small to insure</source><translation>La apuesta es demasiado pequeña para asegurarla</translation></message>
<message><source>The burn and the cut card</source><translation>La quema y la carta de corte</translation></message>
<message><source>The buttons</source><translation>Los botones</translation></message>
<message><source>The card reader has stopped. Your bet stands.</source><translation>El lector de cartas se ha detenido. Su apuesta sigue en pie.</translation></message>
<message><source>The deal</source><translation>El reparto</translation></message>
<message><source>The dealer does not qualify</source><translation>El crupier no califica</translation></message>
<message><source>The dealer draws from the first community card that you did not take</source><translation>El crupier roba desde la primera carta comunitaria que usted no tomó</translation></message>
<message><source>The dealer is burning</source><translation>El crupier está quemando cartas</translation></message>
<message><source>The dealer is checking the cards. Your bet stands.</source><translation>El crupier revisa las cartas. Su apuesta sigue en pie.</translation></message>
<message><source>The dealer is dealing</source><translation>El crupier está repartiendo</translation></message>
<message><source>The dealer is scanning a card again. Your bet stands.</source><translation>El crupier vuelve a leer una carta. Su apuesta sigue en pie.</translation></message>
<message><source>The dealer is shuffling a new shoe</source><translation>El crupier baraja un sabot nuevo</translation></message>
<message><source>The dealer is shuffling the discards to finish the round.</source><translation>El crupier baraja los descartes para terminar la ronda.</translation></message>
<message><source>The dealer shows an ace. Insurance?</source><translation>El crupier muestra un as. ¿Seguro?</translation></message>
<message><source>The dealer's third card is face up</source><translation>La tercera carta del crupier va boca arriba</translation></message>
<message><source>The game</source><translation>El juego</translation></message>
<message><source>The hand does not hold {cards}</source><translation>La mano no tiene {cards}</translation></message>
<message><source>The house way is stronger: {a} and {b}.</source><translation>La forma de la casa es mejor: {a} y {b}.</translation></message>
<message><source>The largest note that is taken is {amount}</source><translation>El billete más alto que se acepta es de {amount}</translation></message>
<message><source>The last round was void</source><translation>La última ronda se anuló</translation></message>
<message><source>The last ticket has not been printed yet</source><translation>El último ticket aún no se ha impreso</translation></message>
<message><source>The marks that those three roads would gain if Player won next, and if Banker did.</source><translation>Las marcas que se añadirían a esos tres caminos si ganara el Jugador, y si ganara la Banca.</translation></message>
<message><source>The most that you can lose from now on.</source><translation>Lo máximo que podrá perder a partir de ahora.</translation></message>
<message><source>The note validator is out of order</source><translation>El billetero está fuera de servicio</translation></message>
<message><source>The oval has the numbers in the order of the wheel.</source><translation>El óvalo muestra los números en el orden de la ruleta.</translation></message>
<message><source>The players are deciding</source><translation>Los jugadores están decidiendo</translation></message>
<message><source>The racetrack</source><translation>La pista</translation></message>
<message><source>The roads</source><translation>Los caminos</translation></message>
<message><source>The round is over</source><translation>La ronda ha terminado</translation></message>
<message><source>The seat has a bet in play</source><translation>El asiento tiene una apuesta en juego</translation></message>
<message><source>The seat has a hand pay due</source><translation>El asiento tiene un pago manual pendiente</translation></message>
<message><source>The seat has too little credit</source><translation>El asiento no tiene crédito suficiente</translation></message>
<message><source>The table is held; you will get your full time again</source><translation>La mesa está detenida; tendrá todo su tiempo de nuevo</translation></message>
<message><source>The table is paused</source><translation>La mesa está en pausa</translation></message>
<message><source>The terminal is not connected</source><translation>El terminal no está conectado</translation></message>
<message><source>The ticket printer is out of order</source><translation>La impresora de tickets está fuera de servicio</translation></message>
<message><source>The winning number is {n}</source><translation>El número ganador es el {n}</translation></message>
<message><source>There are none yet.</source><translation>Todavía no hay ninguno.</translation></message>
<message><source>There is no credit to cash out</source><translation>No hay crédito que cobrar</translation></message>
<message><source>There is no credit to cash out.</source><translation>No hay crédito que cobrar.</translation></message>
<message><source>There is no wager {typed}; this table has {wagers}</source><translation>No existe la apuesta {typed}; esta mesa tiene {wagers}</translation></message>
<message><source>There is no wager {typed}; {advice}</source><translation>No existe la apuesta {typed}; {advice}</translation></message>
<message><source>There is not enough credit</source><translation>No hay crédito suficiente</translation></message>
<message><source>There is nothing to decide</source><translation>No hay nada que decidir</translation></message>
<message><source>They compare the big road's latest column with the one that is one, two or three columns before it.</source><translation>Comparan la última columna del camino grande con la que está una, dos o tres columnas antes.</translation></message>
<message><source>They record this shoe, and the latest mark on each is highlighted. They cannot predict the next round.</source><translation>Registran este sabot, con la última marca de cada uno resaltada. No pueden predecir la próxima ronda.</translation></message>
<message><source>This round</source><translation>Esta ronda</translation></message>
<message><source>This seat can take no more notes today</source><translation>Este asiento no acepta más billetes hoy</translation></message>
<message><source>This seat can take no more notes today; please call an attendant</source><translation>Este asiento no acepta más billetes hoy; llame a un asistente</translation></message>
<message><source>This seat does not take notes or tickets; please call an attendant</source><translation>Este asiento no acepta billetes ni tickets; llame a un asistente</translation></message>
<message><source>This seat has already answered</source><translation>Este puesto ya ha respondido</translation></message>
<message><source>This table is closed</source><translation>Esta mesa está cerrada</translation></message>
<message><source>This terminal is locked</source><translation>Este terminal está bloqueado</translation></message>
<message><source>This terminal is locked; please call an attendant</source><translation>Este terminal está bloqueado; llame a un asistente</translation></message>
<message><source>This terminal needs updating</source><translation>Hay que actualizar este terminal</translation></message>
<message><source>This terminal needs updating to follow this table</source><translation>Hay que actualizar este terminal para seguir esta mesa</translation></message>
<message><source>This terminal needs updating to show the answer. Please call an attendant.</source><translation>Hay que actualizar este terminal para mostrar la respuesta. Llame a un asistente.</translation></message>
<message><source>This terminal's game rules differ from the station's; it needs updating</source><translation>Las reglas de este terminal difieren de las de la estación; hay que actualizarlo</translation></message>
<message><source>Three Way Action</source><translation>Three Way Action</translation></message>
<message><source>Ticket accepted: {amount}</source><translation>Ticket aceptado: {amount}</translation></message>
<message><source>Tie</source><translation>Empate</translation></message>
<message><source>Ties go to the dealer</source><translation>Los empates son del crupier</translation></message>
<message><source>Ties: {n}</source><translation>Empates: {n}</translation></message>
<message><source>Tiger 9</source><translation>Tiger 9</translation></message>
<message><source>Time limit</source><translation>Límite de tiempo</translation></message>
<message><source>Tip the dealer</source><translation>Propina al crupier</translation></message>
<message><source>Too many tries. Wait a moment.</source><translation>Demasiados intentos. Espere un momento.</translation></message>
<message><source>Top Line</source><translation>Línea superior</translation></message>
<message><source>Touch a section inside the oval to put a chip on each of its numbers.</source><translation>Toque un sector del óvalo para poner una ficha en cada uno de sus números.</translation></message>
<message><source>Touch here to go there</source><translation>Toque aquí para ir</translation></message>
<message><source>Touch it, and then a spot, to take back that one bet.</source><translation>Tóquelo y luego toque una casilla para retirar solo esa apuesta.</translation></message>
<message><source>Touch the bet to take back</source><translation>Toque la apuesta que quiere quitar</translation></message>
<message><source>Touch the two cards for your low hand</source><translation>Toque las dos cartas de su mano baja</translation></message>
<message><source>Touch to go back to the table</source><translation>Toque para volver a la mesa</translation></message>
<message><source>Touch to play</source><translation>Toque para jugar</translation></message>
<message><source>Touch {n} cards first</source><translation>Toque primero {n} cartas</translation></message>
<message><source>Trips</source><translation>Trío</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Upcard Luck</source><translation>Upcard Luck</translation></message>
<message><source>Upcard Luck cannot be more than the main bet</source><translation>Upcard Luck no puede superar la apuesta principal</translation></message>
<message><source>Upper section</source><translation>Sector superior</translation></message>
<message><source>Void</source><translation>Anulada</translation></message>
<message><source>WIN</source><translation>GANA</translation></message>
<message><source>WON</source><translation>PREMIO</translation></message>
<message><source>Wait</source><translation>Espere</translation></message>
<message><source>Waiting for the other players</source><translation>Esperando a los demás jugadores</translation></message>
<message><source>Waiting for the station…</source><translation>Esperando a la estación…</translation></message>
<message><source>War</source><translation>Guerra</translation></message>
<message><source>When the cut card comes out, that round is finished and one more is dealt.</source><translation>Cuando sale la carta de corte, se termina esa ronda y se reparte una más.</translation></message>
<message><source>Win both hands</source><translation>Gane las dos manos</translation></message>
<message><source>Win with {n} cards and no bust</source><translation>{n} cartas sin pasarse ganan</translation></message>
<message><source>Wins are rounded down to the cent.</source><translation>Los premios se redondean al céntimo inferior.</translation></message>
<message><source>Wins if Banker has the higher total. On a tie the stake comes back.</source><translation>Gana si la Banca tiene el total más alto. Con empate se devuelve la apuesta.</translation></message>
<message><source>Wins if Banker's first two cards have the same rank. A ten and a king are not a pair.</source><translation>Gana si las dos primeras cartas de la Banca forman pareja. Un diez y un rey no son pareja.</translation></message>
<message><source>Wins if Player has the higher total. On a tie the stake comes back.</source><translation>Gana si el Jugador tiene el total más alto. Con empate se devuelve la apuesta.</translation></message>
<message><source>Wins if Player's first two cards have the same rank. A ten and a king are not a pair.</source><translation>Gana si las dos primeras cartas del Jugador forman pareja. Un diez y un rey no son pareja.</translation></message>
<message><source>Wins if both hands end on the same total.</source><translation>Gana si las dos manos acaban con el mismo total.</translation></message>
<message><source>Wins if the dealer busts.</source><translation>Gana si el crupier se pasa.</translation></message>
<message><source>Wins if the dealer busts. You can raise it up to five times once you have seen the deal.</source><translation>Gana si el crupier se pasa. Tras ver el reparto, puede subir hasta cinco veces su valor.</translation></message>
<message><source>Wins if the dealer's two-card hand is nine high.</source><translation>Gana si la mano de dos cartas del crupier es nueve alto.</translation></message>
<message><source>Wins if the first two cards have the same rank.</source><translation>Gana si las dos primeras cartas son del mismo valor.</translation></message>
<message><source>Wins if your first two cards match the rank of the dealer's second card.</source><translation>Gana si sus dos primeras cartas igualan el valor de la segunda del crupier.</translation></message>
<message><source>Wins if your first two cards match the rank of the dealer's up card.</source><translation>Gana si sus dos primeras cartas igualan el valor de la visible del crupier.</translation></message>
<message><source>Wins with a card that is higher than the dealer's up card, and of its suit.</source><translation>Gana con una carta más alta que la visible del crupier, y de su mismo palo.</translation></message>
<message><source>Won: {won}. Lost: {lost}.</source><translation>Ganadas: {won}. Perdidas: {lost}.</translation></message>
<message><source>YOU WIN</source><translation>USTED GANA</translation></message>
<message><source>Yes, {action}</source><translation>Sí, {action}</translation></message>
<message><source>You already have {n}, a strong hand.</source><translation>Ya tiene {n}, una mano fuerte.</translation></message>
<message><source>You and the dealer get one card each. Going to war costs a second stake, and each gets a new card.</source><translation>Usted y el crupier reciben una carta. Ir a la guerra cuesta otra apuesta, y cada uno recibe una carta nueva.</translation></message>
<message><source>You break even</source><translation>Ni gana ni pierde</translation></message>
<message><source>You can bet on the next one.</source><translation>Podrá apostar en la siguiente.</translation></message>
<message><source>You have a bet in play. Cash out when it has been settled, or take it back.</source><translation>Tiene una apuesta en juego. Cobre cuando se resuelva, o retírela.</translation></message>
<message><source>You have a made hand: {hand}.</source><translation>Ya tiene jugada: {hand}.</translation></message>
<message><source>You have hard {n}. Most cards will bust it.</source><translation>Tiene {n} duro. Con la mayoría de las cartas se pasa.</translation></message>
<message><source>You have hard {n}. One card can bust it.</source><translation>Tiene {n} duro. Con una carta puede pasarse.</translation></message>
<message><source>You have not played a round yet.</source><translation>Todavía no ha jugado ninguna ronda.</translation></message>
<message><source>You have only {n}. No card can bust it.</source><translation>Solo tiene {n}. Con una carta no puede pasarse.</translation></message>
<message><source>You have reached the loss limit that you set</source><translation>Ha llegado al límite de pérdidas que fijó</translation></message>
<message><source>You have reached the time limit that you set</source><translation>Ha llegado al límite de tiempo que fijó</translation></message>
<message><source>You lose {amount}</source><translation>Pierde {amount}</translation></message>
<message><source>You win {amount}</source><translation>Gana {amount}</translation></message>
<message><source>Your 21 always wins</source><translation>Su 21 siempre gana</translation></message>
<message><source>Your bet</source><translation>Su apuesta</translation></message>
<message><source>Your bet of {amount} stands.</source><translation>Su apuesta de {amount} sigue en pie.</translation></message>
<message><source>Your bet stands, and autoplay decides for you.</source><translation>Su apuesta sigue en pie, y el juego automático decide por usted.</translation></message>
<message><source>Your bet stands.</source><translation>Su apuesta sigue en pie.</translation></message>
<message><source>Your card</source><translation>Su carta</translation></message>
<message><source>Your credit is on ticket {serial}.</source><translation>Su crédito está en el ticket {serial}.</translation></message>
<message><source>Your credit is safe. You can cash out.</source><translation>Su crédito está a salvo. Puede cobrarlo.</translation></message>
<message><source>Your credit of {amount} goes onto a ticket.</source><translation>Su crédito de {amount} pasará a un ticket.</translation></message>
<message><source>Your five cards</source><translation>Sus cinco cartas</translation></message>
<message><source>Your hand</source><translation>Su mano</translation></message>
<message><source>Your hand already wins, so a raise cannot lose.</source><translation>Su mano ya gana: si sube, no puede perder.</translation></message>
<message><source>Your last chips were not placed</source><translation>Sus últimas fichas no se apostaron</translation></message>
<message><source>Your last play: {action}</source><translation>Su última jugada: {action}</translation></message>
<message><source>Your limit is set.</source><translation>Su límite está fijado.</translation></message>
<message><source>Your limit leaves you {amount} to bet.</source><translation>Su límite le deja {amount} para apostar.</translation></message>
<message><source>Your money</source><translation>Su dinero</translation></message>
<message><source>Your money is safe, on ticket {serial}. An attendant has been called.</source><translation>Su dinero está a salvo en el ticket {serial}. Se ha avisado a un asistente.</translation></message>
<message><source>Your note or ticket must be checked</source><translation>Hay que revisar su billete o ticket</translation></message>
<message><source>Your seat</source><translation>Su asiento</translation></message>
<message><source>Your three cards and two common cards make a poker hand. You can raise by your ante before each common card is turned.</source><translation>Sus tres cartas y dos comunes forman una mano de póquer. Puede subir el valor del ante antes de que se descubra cada carta común.</translation></message>
<message><source>Your ticket</source><translation>Su ticket</translation></message>
<message><source>Your ticket may not have printed</source><translation>Puede que su ticket no se haya impreso</translation></message>
<message><source>Your turn</source><translation>Su turno</translation></message>
<message><source>Your two cards</source><translation>Sus dos cartas</translation></message>
<message><source>Your way</source><translation>A su manera</translation></message>
<message><source>Yours</source><translation>Suya</translation></message>
<message><source>a tie</source><translation>un empate</translation></message>
<message><source>ace</source><translation>as</translation></message>
<message><source>ace and jack of spades</source><translation>as y jota de picas</translation></message>
<message><source>aces</source><translation>ases</translation></message>
<message><source>another seat has Super Sevens</source><translation>otro asiento tiene Supersietes</translation></message>
<message><source>any 19</source><translation>cualquier 19</translation></message>
<message><source>any 20</source><translation>cualquier 20</translation></message>
<message><source>banker</source><translation>banca</translation></message>
<message><source>black</source><translation>negro</translation></message>
<message><source>blackjack</source><translation>blackjack</translation></message>
<message><source>both blackjack</source><translation>ambos con blackjack</translation></message>
<message><source>both hands lose</source><translation>pierden las dos manos</translation></message>
<message><source>both hands win</source><translation>ganan las dos manos</translation></message>
<message><source>bust</source><translation>se pasa</translation></message>
<message><source>bust on a 6</source><translation>se pasa con un 6</translation></message>
<message><source>bust on a 7</source><translation>se pasa con un 7</translation></message>
<message><source>bust on a 9, 10 or face</source><translation>se pasa con 9, 10 o figura</translation></message>
<message><source>bust on an 8</source><translation>se pasa con un 8</translation></message>
<message><source>bust with 3 cards</source><translation>se pasa con 3 cartas</translation></message>
<message><source>bust with 4 cards</source><translation>se pasa con 4 cartas</translation></message>
<message><source>bust with 5 cards</source><translation>se pasa con 5 cartas</translation></message>
<message><source>bust with 6 cards</source><translation>se pasa con 6 cartas</translation></message>
<message><source>bust with 7 cards</source><translation>se pasa con 7 cartas</translation></message>
<message><source>bust with 8 or more cards</source><translation>se pasa con 8 o más</translation></message>
<message><source>bust, with no raise</source><translation>se pasa, sin subida</translation></message>
<message><source>clubs</source><translation>tréboles</translation></message>
<message><source>dealer blackjack</source><translation>blackjack del crupier</translation></message>
<message><source>dealer bust</source><translation>el crupier se pasa</translation></message>
<message><source>dealer does not qualify</source><translation>el crupier no califica</translation></message>
<message><source>dealer {a}</source><translation>crupier {a}</translation></message>
<message><source>dealer's nine high</source><translation>nueve alto del crupier</translation></message>
<message><source>diamonds</source><translation>diamantes</translation></message>
<message><source>double rescued</source><translation>doble rescatado</translation></message>
<message><source>eight</source><translation>ocho</translation></message>
<message><source>eights</source><translation>ochos</translation></message>
<message><source>equal hands</source><translation>manos iguales</translation></message>
<message><source>even money</source><translation>pago 1 a 1</translation></message>
<message><source>five</source><translation>cinco</translation></message>
<message><source>five aces</source><translation>repóquer de ases</translation></message>
<message><source>five-card 21</source><translation>21 con cinco cartas</translation></message>
<message><source>fives</source><translation>cincos</translation></message>
<message><source>flush</source><translation>color</translation></message>
<message><source>flush block</source><translation>bloqueo de color</translation></message>
<message><source>folded</source><translation>se retiró</translation></message>
<message><source>four</source><translation>cuatro</translation></message>
<message><source>four of a kind</source><translation>póquer</translation></message>
<message><source>fours</source><translation>cuatros</translation></message>
<message><source>full house</source><translation>full</translation></message>
<message><source>green</source><translation>verde</translation></message>
<message><source>hearts</source><translation>corazones</translation></message>
<message><source>jack</source><translation>jota</translation></message>
<message><source>jacks</source><translation>jotas</translation></message>
<message><source>king</source><translation>rey</translation></message>
<message><source>kings</source><translation>reyes</translation></message>
<message><source>lose {amount}</source><translation>pierde {amount}</translation></message>
<message><source>loses to the dealer's {a}</source><translation>pierde contra {a} del crupier</translation></message>
<message><source>mixed 6-7-8</source><translation>6-7-8 mixto</translation></message>
<message><source>mixed 7-7-7</source><translation>7-7-7 mixto</translation></message>
<message><source>name four numbers that meet at a corner, as in corner:1-2-4-5</source><translation>indique cuatro números que compartan una esquina, como corner:1-2-4-5</translation></message>
<message><source>name one number from 0, 00 and 1 to 36, as in straight:17</source><translation>indique un número entre 0, 00 y del 1 al 36, como straight:17</translation></message>
<message><source>name one number from 0, 00 and 1 to 36, as in three_way:17</source><translation>indique un número entre 0, 00 y del 1 al 36, como three_way:17</translation></message>
<message><source>name the six numbers of two rows that touch, as in line:1-2-3-4-5-6</source><translation>indique los seis números de dos filas contiguas, como line:1-2-3-4-5-6</translation></message>
<message><source>name the three numbers of a row, as in street:1-2-3</source><translation>indique los tres números de una fila, como street:1-2-3</translation></message>
<message><source>name two numbers that touch, as in split:17-20</source><translation>indique dos números contiguos, como split:17-20</translation></message>
<message><source>next to the number</source><translation>junto al número</translation></message>
<message><source>nine</source><translation>nueve</translation></message>
<message><source>nines</source><translation>nueves</translation></message>
<message><source>no dealer blackjack</source><translation>sin blackjack del crupier</translation></message>
<message><source>no pair</source><translation>sin pareja</translation></message>
<message><source>no tie</source><translation>sin empate</translation></message>
<message><source>no win</source><translation>sin premio</translation></message>
<message><source>normal block</source><translation>bloqueo normal</translation></message>
<message><source>on 0, 1 or 2, always</source><translation>con 0, 1 o 2, siempre</translation></message>
<message><source>on 3, unless Player's third card was an 8</source><translation>con 3, salvo que la tercera carta del Jugador sea un 8</translation></message>
<message><source>on 4, if that card was 2 to 7</source><translation>con 4, si esa carta es de 2 a 7</translation></message>
<message><source>on 5, if that card was 4 to 7</source><translation>con 5, si esa carta es de 4 a 7</translation></message>
<message><source>on 6, if that card was 6 or 7</source><translation>con 6, si esa carta es un 6 o un 7</translation></message>
<message><source>on 7, never</source><translation>con 7, nunca</translation></message>
<message><source>on the number</source><translation>en el número</translation></message>
<message><source>one hand each</source><translation>una mano cada uno</translation></message>
<message><source>one suited match</source><translation>una igual, mismo palo</translation></message>
<message><source>one unsuited match</source><translation>una igual, otro palo</translation></message>
<message><source>pair</source><translation>pareja</translation></message>
<message><source>pair block</source><translation>bloqueo de pareja</translation></message>
<message><source>pair of tens or better</source><translation>pareja de dieces o más</translation></message>
<message><source>pair of {a}</source><translation>pareja de {a}</translation></message>
<message><source>pays {odds}</source><translation>paga {odds}</translation></message>
<message><source>player</source><translation>jugador</translation></message>
<message><source>push</source><translation>empate</translation></message>
<message><source>queen</source><translation>reina</translation></message>
<message><source>queens</source><translation>reinas</translation></message>
<message><source>red</source><translation>rojo</translation></message>
<message><source>royal flush</source><translation>escalera real</translation></message>
<message><source>royal flush and suited K-Q</source><translation>real y K-Q del mismo palo</translation></message>
<message><source>second tie</source><translation>segundo empate</translation></message>
<message><source>seven</source><translation>siete</translation></message>
<message><source>seven-card straight flush</source><translation>escalera de color de siete</translation></message>
<message><source>seven-card straight flush, joker</source><translation>de color de siete, comodín</translation></message>
<message><source>sevens</source><translation>sietes</translation></message>
<message><source>six</source><translation>seis</translation></message>
<message><source>six-card 21</source><translation>21 con seis cartas</translation></message>
<message><source>sixes</source><translation>seises</translation></message>
<message><source>spades</source><translation>picas</translation></message>
<message><source>spades 6-7-8</source><translation>6-7-8 de picas</translation></message>
<message><source>spades 7-7-7</source><translation>7-7-7 de picas</translation></message>
<message><source>stiff hand</source><translation>mano dura</translation></message>
<message><source>stiff hand wins</source><translation>la mano dura gana</translation></message>
<message><source>stiff pair</source><translation>pareja dura</translation></message>
<message><source>straight</source><translation>escalera</translation></message>
<message><source>straight flush</source><translation>escalera de color</translation></message>
<message><source>suited 21</source><translation>21 del mismo palo</translation></message>
<message><source>suited 4-5-6-7</source><translation>4-5-6-7 del mismo palo</translation></message>
<message><source>suited 6-7-8</source><translation>6-7-8 del mismo palo</translation></message>
<message><source>suited 7-7-7</source><translation>7-7-7 del mismo palo</translation></message>
<message><source>suited 7-7-7 against a 7</source><translation>7-7-7 del mismo palo contra un 7</translation></message>
<message><source>suited and unsuited match</source><translation>dos iguales, una del palo</translation></message>
<message><source>surrendered</source><translation>se rindió</translation></message>
<message><source>take {amount}</source><translation>cobra {amount}</translation></message>
<message><source>ten</source><translation>diez</translation></message>
<message><source>tens</source><translation>dieces</translation></message>
<message><source>the dealer's two cards are not nine high</source><translation>las dos cartas del crupier no son nueve alto</translation></message>
<message><source>the meter</source><translation>el bote</translation></message>
<message><source>three</source><translation>tres</translation></message>
<message><source>three of a kind</source><translation>trío</translation></message>
<message><source>threes</source><translation>treses</translation></message>
<message><source>tie</source><translation>empate</translation></message>
<message><source>tie on the first cards</source><translation>empate en las primeras cartas</translation></message>
<message><source>two</source><translation>dos</translation></message>
<message><source>two from the number</source><translation>a dos del número</translation></message>
<message><source>two pair</source><translation>doble pareja</translation></message>
<message><source>two suited matches</source><translation>dos iguales, mismo palo</translation></message>
<message><source>two unsuited matches</source><translation>dos iguales, otro palo</translation></message>
<message><source>twos</source><translation>doses</translation></message>
<message><source>ultimate block</source><translation>bloqueo máximo</translation></message>
<message><source>unsuited 21</source><translation>21 de distinto palo</translation></message>
<message><source>unsuited 4-5-6-7</source><translation>4-5-6-7 de distinto palo</translation></message>
<message><source>unsuited 6-7-8</source><translation>6-7-8 de distinto palo</translation></message>
<message><source>unsuited 7-7-7</source><translation>7-7-7 de distinto palo</translation></message>
<message><source>up to {amount}</source><translation>hasta {amount}</translation></message>
<message><source>up to {odds}</source><translation>hasta {odds}</translation></message>
<message><source>use column:1, column:2 or column:3</source><translation>use column:1, column:2 o column:3</translation></message>
<message><source>use dozen:1, dozen:2 or dozen:3</source><translation>use dozen:1, dozen:2 o dozen:3</translation></message>
<message><source>war lost</source><translation>guerra perdida</translation></message>
<message><source>war won</source><translation>guerra ganada</translation></message>
<message><source>{action} for less</source><translation>{action} por menos</translation></message>
<message><source>{action}: are you sure?</source><translation>{action}: ¿está seguro?</translation></message>
<message><source>{amount} accepted</source><translation>Apuesta de {amount} aceptada</translation></message>
<message><source>{amount} set aside</source><translation>{amount} en reserva</translation></message>
<message><source>{amount} set aside to play on</source><translation>{amount} en reserva para seguir</translation></message>
<message><source>{amount} was added to your credit.</source><translation>Se añadieron {amount} a su crédito.</translation></message>
<message><source>{amount} went to the dealer. Thank you.</source><translation>El crupier recibió {amount}. Gracias.</translation></message>
<message><source>{a} against {b}</source><translation>{a} contra {b}</translation></message>
<message><source>{a} beats the dealer</source><translation>{a} gana al crupier</translation></message>
<message><source>{a} beats {b}</source><translation>{a} gana a {b}</translation></message>
<message><source>{a} does not pay</source><translation>{a} no paga</translation></message>
<message><source>{a} high</source><translation>carta alta {a}</translation></message>
<message><source>{a} is not covered</source><translation>el {a} no está cubierto</translation></message>
<message><source>{a} loses to {b}</source><translation>{a} pierde contra {b}</translation></message>
<message><source>{a} {b}</source><translation>{a} {b}</translation></message>
<message><source>{a}, {b}</source><translation>{a}, {b}</translation></message>
<message><source>{card} showing</source><translation>muestra {card}</translation></message>
<message><source>{kind}, {a} and {b}</source><translation>{kind}, {a} y {b}</translation></message>
<message><source>{kind}, {a} over {b}</source><translation>{kind} de {a} y {b}</translation></message>
<message><source>{kind}, {a} to {b}</source><translation>{kind}, de {a} a {b}</translation></message>
<message><source>{number} and {n} on each side</source><translation>{number} y {n} a cada lado</translation></message>
<message><source>{n} more</source><translation>{n} más</translation></message>
<message><source>{n}% commission on Banker wins</source><translation>Comisión del {n} % si gana la Banca</translation></message>
<message><source>{n}% of it</source><translation>su {n} %</translation></message>
<message><source>{odds}; with 6, {less}</source><translation>{odds}; con 6, {less}</translation></message>
<message><source>{outcome}: {times} of {n}</source><translation>{outcome}: {times} de {n}</translation></message>
<message><source>{rank} of {suit}</source><translation>{rank} de {suit}</translation></message>
<message><source>{table} is waiting for your decision</source><translation>{table} espera su decisión</translation></message>
<message><source>{typed} is not offered; choose from {actions}</source><translation>{typed} no está disponible; elija entre {actions}</translation></message>
<message><source>{wager} goes in steps of {amount}</source><translation>{wager} va en múltiplos de {amount}</translation></message>
<message><source>{wager} needs a bet on {other}</source><translation>{wager} requiere una apuesta en {other}</translation></message>
<message><source>{wager} pays</source><translation>{wager} paga</translation></message>
<message><source>{wager} takes no numbers</source><translation>{wager} no lleva números</translation></message>
<message><source>{wager}, hand {n}</source><translation>{wager}, mano {n}</translation></message>
<message><source>{wager}: the maximum is {amount}</source><translation>{wager}: el máximo es {amount}</translation></message>
<message><source>{wager}: the minimum is {amount}</source><translation>{wager}: el mínimo es {amount}</translation></message>
<message><source>{win} to {stake}</source><translation>{win} a {stake}</translation></message>
</context>
<context>
<name>baccarat</name>
<message><source>Baccarat</source><translation>Bacará</translation></message>
<message><source>Push</source><translation>Devuelta</translation></message>
<message><source>push</source><translation>se devuelve</translation></message>
</context>
</TS>
