skills:
  # Any three specialties cost 1 point: a sheet lists them among its traits.
  Animais:
    en: Animals
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    covers:
      Doma: Taming
      Montaria: Riding
      Tratamento: Animal Care
      Treinamento: Animal Training
      Veterinária: Veterinary Medicine
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Animais
      Iara testa Doma teste[4] => against 4; passes
  Arte:
    en: Art
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    covers:
      Atuação: Acting
      Canto: Singing
      Culinária: Cooking
      Dança: Dancing
      Desenho: Drawing
      Escultura: Sculpture
      Falsificação: Forgery
      Fotografia: Photography
      Instrumentos Musicais: Musical Instruments
      Joalheria: Jewellery
      Pintura: Painting
      Prestidigitação: Sleight of Hand
      Redação: Writing
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Arte
      Iara testa Atuação teste[4] => against 4; passes
  Ciência:
    en: Science
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    covers:
      Antropologia: Anthropology
      Arqueologia: Archaeology
      Astronomia: Astronomy
      Biologia: Biology
      Ciências Proibidas: Forbidden Lore
      Criminalística: Forensics
      Ecologia: Ecology
      Genética: Genetics
      Geografia: Geography
      História: History
      Literatura: Literature
      Metalografia: Metallography
      Meteorologia: Meteorology
      Psicologia: Psychology
      Química: Chemistry
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Ciência
      Iara testa Antropologia teste[4] => against 4; passes
  Crime:
    en: Crime
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    covers:
      Armadilhas: Traps
      Arrombamento: Lockpicking
      Criptografia: Cryptography
      Disfarce: Disguise
      Falsificação: Forgery
      Furtividade: Stealth
      Intimidação: Intimidation
      Punga: Pickpocketing
      Rastreio: Tracking
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Crime
      Iara testa Furtividade teste[4] => against 4; passes
      Iara testa Lábia => against 0; fails
  Esporte:
    en: Sports
    about:
      pt: Treino em todas as suas especializações. Nenhuma muda FA ou FD numa luta.
      en: Training in all its specialties. None changes FA or FD in a fight.
    points: 2
    covers:
      Acrobacia: Acrobatics
      Alpinismo: Climbing
      Arquearia: Archery
      Arremesso: Throwing
      Artes Marciais: Martial Arts
      Boxe: Boxing
      Caça: Hunting
      Corrida: Running
      Jogos: Games
      Mergulho: Diving
      Natação: Swimming
      Paraquedismo: Parachuting
      Parkour: Parkour
      Pesca: Fishing
      Pilotagem: Piloting
      Salto: Jumping
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Esporte
      Iara testa Natação teste[4] => against 4; passes
  Idiomas:
    en: Languages
    about:
      pt: Treino em todas as suas especializações. Para qualquer língua, teste Idiomas.
      en: Training in all its specialties. For any language, test Languages.
    points: 2
    covers:
      Código Morse: Morse Code
      Criptografia: Cryptography
      Leitura Labial: Lip Reading
      Linguagem de Sinais: Sign Language
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Idiomas
      Iara testa Código Morse teste[4] => against 4; passes
  Investigação:
    en: Investigation
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    covers:
      Armadilhas: Traps
      Arrombamento: Lockpicking
      Criptografia: Cryptography
      Disfarce: Disguise
      Falsificação: Forgery
      Furtividade: Stealth
      Interrogatório: Interrogation
      Intimidação: Intimidation
      Leitura Labial: Lip Reading
      Rastreio: Tracking
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Investigação
      Iara testa Armadilhas teste[4] => against 4; passes
      Iara testa Punga => fails
  Manipulação:
    en: Manipulation
    about:
      pt: Treino em todas as suas especializações.
      en: Training in all its specialties.
    points: 2
    opens: [O Canto da Sereia]
    covers:
      Hipnose: Hypnosis
      Interrogatório: Interrogation
      Intimidação: Intimidation
      Lábia: Fast Talk
      Sedução: Seduction
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Manipulação
      Iara testa Hipnose teste[4] => against 4; passes
  Máquinas:
    en: Machines
    about:
      pt: "Treino em todas as suas especializações. Conserta construtos: o mestre dá 1 PV por teste de meia hora."
      en: "Training in all its specialties. It repairs constructs: the GM gives 1 PV for each half-hour test."
    points: 2
    covers:
      Armadilhas: Traps
      Computação: Computing
      Dirigir: Driving
      Eletrônica: Electronics
      Engenharia: Engineering
      Mecânica: Mechanics
      Pilotagem: Piloting
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Máquinas
      Iara testa Condução teste[4] => against 4; passes
  Medicina:
    en: Medicine
    about:
      pt: Treino em todas as suas especializações. Com um teste, o mestre remove um veneno. Fere mortos-vivos.
      en: Training in all its specialties. After a test, the GM removes a poison. It harms the undead.
    points: 2
    covers:
      Cirurgia: Surgery
      Diagnose: Diagnosis
      Primeiros Socorros: First Aid
      Psiquiatria: Psychiatry
      Veterinária: Veterinary Medicine
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Medicina
      Iara testa Diagnose teste[4] => against 4; passes
  Sobrevivência:
    en: Survival
    about:
      pt: Treino em todas as suas especializações. Para qualquer terreno, teste Sobrevivência.
      en: Training in all its specialties. For any terrain, test Survival.
    points: 2
    covers:
      Alpinismo: Climbing
      Armadilhas: Traps
      Arquearia: Archery
      Furtividade: Stealth
      Meteorologia: Meteorology
      Navegação: Navigation
      Pesca: Fishing
      Rastreio: Tracking
    example: |
      ficha Iara: F0 H3 R1 A0 PdF2; Sobrevivência
      Iara testa Alpinismo teste[4] => against 4; passes
  Cirurgia:
    en: Surgery
    about:
      pt: Passando num teste Normal, o mestre dá 1 PV ao paciente. Uma tentativa por dia em cada um.
      en: On a passed Normal test, the GM gives the patient 1 PV. One try a day for each.
    support: assisted
